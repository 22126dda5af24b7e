package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.duelOn;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** On Ultimate, a free move takes two presses: a board, and then a cell. */
class FreeMoveTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void backChoosesAgainAndPlacesNothing() {
        var game = ultimate();
        ada.play(game, 1);
        assertThat(game.text()).contains("board 1 (top left)");

        ada.press(game, "Back");
        assertThat(game.text()).contains("Free move");
        ada.play(game, 5);
        ada.play(game, 3);

        assertThat(game.marks()).isOne();
        assertThat(game.text()).contains("played 5/3", "board 3 (top right)");
        assertThat(game.controls()).doesNotContain("Back");
    }

    @Test
    void onlyThePlayerToMoveChoosesOrGoesBack() {
        var game = ultimate();
        var cy = discord.member("cy");
        assertThat(assertRefused(channel, () -> bo.play(game, 1)).text()).contains("not your turn");
        assertThat(assertRefused(channel, () -> cy.play(game, 1)).text()).contains("not your game");

        ada.play(game, 5);

        assertThat(assertRefused(channel, () -> bo.press(game, "Back")).text()).contains("not your turn");
        assertThat(assertRefused(channel, () -> cy.press(game, "Back")).text()).contains("not your game");
    }

    @Test
    void aStaleChoiceOrBackLeavesTheBoardAsItIs() {
        var game = ultimate();
        var choice = game.cell(9);
        ada.play(game, 5);
        var back = game.button("Back");
        ada.play(game, 3);
        var before = game.toString();

        bo.click(game, choice);
        ada.click(game, back);

        assertThat(game).hasToString(before);
    }

    @Test
    void aChosenBoardCanBePlayedInAfterARestart() {
        var game = ultimate();
        ada.play(game, 7);

        BOT.restart();
        ada.play(game, 2);

        assertThat(game.text()).contains("played 7/2");
    }

    private Message ultimate() {
        return duelOn(Variant.ULTIMATE, ada, bo, channel);
    }
}
