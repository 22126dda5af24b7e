package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.duelOn;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.replay;
import static tictactoe.e2e.Scenes.resign;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.History;
import tictactoe.rules.Variant;
import tictactoe.standin.Button.Colour;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;

/** What makes a board easy to read on a phone. */
class LooksTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @ParameterizedTest
    @CsvSource({"CLASSIC, 3", "VANISHING, 3", "MISERE, 3", "FOUR, 0", "FIVE, 0", "ULTIMATE, 0"})
    void onlyAGridOfNineIsAHeading(Variant board, int rows) {
        assertThat(duelOn(board, ada, bo, channel).text().lines().filter(line -> line.startsWith("# ")))
                .hasSize(rows)
                .allMatch("# ⬜⬜⬜"::equals);
    }

    @Test
    void theAccentTellsPlayFromAWinALossToTheBotAndADraw() {
        var won = beat(ada, bo, channel).accent().orElseThrow();
        var drawn = duel(ada, bo, channel, 1, 5, 2, 3, 7, 4, 6, 8, 9).accent().orElseThrow();
        var game = botGame(ada, channel);
        var playing = game.accent().orElseThrow();
        ada.play(game, 1);
        ada.press(game, "Resign");
        var aborted = botGame(ada, channel);
        ada.press(aborted, "Abort");

        assertThat(List.of(won, drawn, playing, game.accent().orElseThrow())).doesNotHaveDuplicates();
        assertThat(aborted.accent()).isEmpty();
    }

    @Test
    void onVanishingTheMarksThatGoNextHaveTheirOwnColour() {
        var game = duelOn(Variant.VANISHING, ada, bo, channel);
        playInTurn(game, ada, bo, 1, 4, 2, 5);
        assertThat(game.cellsIn(Colour.GREEN)).isEmpty();

        playInTurn(game, ada, bo, 9, 7);
        assertThat(game.cellsIn(Colour.GREEN)).containsExactly(1, 4);

        ada.play(game, 3);
        assertThat(game.cellsIn(Colour.GREEN)).containsExactly(2, 4);
        assertThat(game.cellsIn(Colour.BLUE)).containsExactly(3);
    }

    @Test
    void theCellsOfALargeGridAreOneEmojiEachAndItsEndLeavesRoom() {
        var game = botGame(ada, channel, "medium", Variant.FIVE);
        ada.play(game, 13);
        assertThat(game.cells())
                .hasSize(25)
                .allMatch(cell -> cell.label().isEmpty() && !cell.emoji().isEmpty());

        ada.press(game, "Resign");
        assertThat(game.rowSizes()).containsExactly(5, 5, 5, 5, 5, 2, 2);
        assertThat(game.components()).isEqualTo(38);
    }

    @Test
    void onUltimateALineExplainsTheSquaresAndAFreeMoveIsRed() {
        var game = duelOn(Variant.ULTIMATE, ada, bo, channel);
        assertThat(game.text()).contains("🟨 in play · 🟥🟦 last move · ⬛ won").doesNotContain("red button");

        replay(History.of(Variant.ULTIMATE, List.of(36, 1, 9, 4, 40, 43, 63, 7, 64)), game, ada, bo);
        assertThat(game.cellsIn(Colour.RED)).isEmpty();

        // The first board is won, but the cell that leads there is taken on the second.
        bo.play(game, 3);
        assertThat(game.cellsIn(Colour.RED)).containsExactly(1);
        assertThat(game.text()).contains("A red button gives");

        ada.play(game, 1);
        assertThat(game.text()).contains("Free move", "🟨🟨🟨").doesNotContain("red button");

        resign(bo, game);
        assertThat(game.text()).doesNotContain("🟨🟨");
    }

    @Test
    void aBoardGoesByItsNameInTheServersLanguage() {
        var game = duelOn(Variant.VANISHING, ada, bo, channel);
        moderate(ada, channel, "language", Map.of("code", "de"));
        ada.play(game, 1);

        assertThat(game.text()).contains("**Verschwinden**").doesNotContain("vanishing");
    }
}
