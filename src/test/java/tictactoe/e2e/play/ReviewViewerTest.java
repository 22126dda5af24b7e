package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.duel;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class ReviewViewerTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aReviewIsPrivateAndShowsWhereTheGameWasLost() {
        var game = lostOnTheSecondMove();

        var answer = bo.press(game, "Review");
        var viewer = answer.message();
        assertThat(viewer.text()).contains("Move 2 of 7");
        bo.press(viewer, "Previous");
        assertThat(viewer.text())
                .contains("it is a draw", "# ❌🔻🔻\n# 🔻🟨🔻\n# 🔻🔻🔻", "If ⭕ plays there")
                .doesNotContain("threw away");
        bo.press(viewer, "Next mistake");

        assertThat(answer.isPrivate()).isTrue();
        assertThat(viewer.grid()).isEqualTo("xo.......");
        assertThat(viewer.text())
                .contains("Moves to look at: 2", "threw away the draw", "5 (centre) would have kept it");
    }

    @Test
    void theViewerStopsAtBothEnds() {
        var game = lostOnTheSecondMove();
        var viewer = ada.press(game, "Review").message();

        ada.press(viewer, "Last");
        assertThat(viewer.grid()).isEqualTo(game.board());
        assertThat(viewer.controls()).containsExactly("Previous", "First");

        ada.press(viewer, "First");
        assertThat(viewer.grid()).isEqualTo(EMPTY);
        assertThat(viewer.controls()).containsExactly("Next", "Last", "Next mistake");
    }

    @Test
    void anOpenViewerAndAnOldBoardBothWorkAfterARestart() {
        var game = lostOnTheSecondMove();
        var viewer = ada.press(game, "Review").message();
        ada.press(viewer, "Last");

        BOT.restart();
        ada.press(viewer, "Previous");

        assertThat(viewer.text()).contains("Move 6 of 7");
        assertThat(bo.press(game, "Review").text()).contains("Moves to look at: 2");
    }

    @Test
    void anOnlookerMayReviewAGameThatNobodySpoiled() {
        var game = duel(ada, bo, channel, 1, 5, 2, 3, 7, 4, 6, 8, 9);

        assertThat(discord.member("cy").press(game, "Review").text())
                .contains("No move gave anything away", "Move 9 of 9");
    }

    private Message lostOnTheSecondMove() {
        return duel(ada, bo, channel, 1, 2, 5, 9, 7, 4, 3);
    }
}
