package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.lineWith;
import static tictactoe.e2e.Scenes.resign;
import static tictactoe.e2e.Scenes.words;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Button;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;

/** Games between two members. */
class DuelTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void aMoveOutOfTurnAndABystandersMoveAreRefusedForDifferentReasons() {
        var game = duel(ada, bo, channel);

        var outOfTurn = assertRefused(channel, () -> bo.play(game, 1));
        var bystander = assertRefused(channel, () -> cy.play(game, 1));

        assertThat(outOfTurn.text()).containsIgnoringCase("turn");
        assertThat(words(bystander)).isNotEqualTo(words(outOfTurn));
    }

    @Test
    void theTextNamesTheLastMoveAndWhoIsNext() {
        var game = duel(ada, bo, channel, 7);

        assertThat(words(game)).contains("7");
        assertThat(lineWith("your move", game)).contains(bo.mention()).doesNotContain(ada.mention());
    }

    @Test
    void aWinningLineIsGreenAndNamedInTheText() {
        var game = duel(ada, bo, channel, 7, 1, 8, 2, 9);

        assertOver(game);
        assertThat(game.grid()).isEqualTo("oo....xxx");
        assertThat(game.cells())
                .filteredOn(cell -> cell.colour() == Button.Colour.GREEN)
                .containsExactly(game.cell(7), game.cell(8), game.cell(9));
        assertThat(words(game)).contains("7", "8", "9");
        assertThat(lineWith("wins", game)).contains(ada.mention());
    }

    @Test
    void aFullBoardWithNoLineIsADraw() {
        var game = duel(ada, bo, channel, 1, 5, 2, 3, 7, 4, 6, 8, 9);

        assertOver(game);
        assertThat(game.text()).containsIgnoringCase("draw");
        assertThat(game.cells()).noneMatch(cell -> cell.colour() == Button.Colour.GREEN);
    }

    @Test
    void abortBecomesResignOnceBothHaveMoved() {
        var game = duel(ada, bo, channel, 1);
        assertThat(game.controls()).containsExactly("Abort");

        bo.play(game, 5);

        assertThat(game.controls()).containsExactly("Resign");
    }

    @Test
    void anAbortedGameHasNoWinnerAndFreesBothPlayers() {
        var game = duel(ada, bo, channel, 1);

        bo.press(game, "Abort");

        assertOver(game);
        assertThat(game.board()).isEqualTo("x........");
        assertThat(game.text()).doesNotContainIgnoringCase("wins");
        assertThat(duel(ada, bo, channel).openCells()).hasSize(9);
    }

    @Test
    void resigningLosesEvenOutOfTurnAndLeavesThePositionOnShow() {
        var game = duel(ada, bo, channel, 1, 5);

        resign(bo, game);

        assertOver(game);
        assertThat(game.grid()).isEqualTo("x...o....");
        assertThat(lineWith("resign", game)).containsPattern(bo.mention() + "[^<]*resign");
        assertThat(lineWith("wins", game)).containsPattern(ada.mention() + "[^<]*wins");
    }

    @Test
    void aBystanderCannotResign() {
        var game = duel(ada, bo, channel, 1, 5);

        assertRefused(channel, () -> cy.press(game, "Resign"));
    }
}
