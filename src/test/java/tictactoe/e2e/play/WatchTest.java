package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;

class WatchTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aSlowGameAppearsInPublicWithTheCostOfEachMove() {
        var viewer = watch("minimax", "alpha-beta").message();

        eventually(() -> assertThat(viewer.grid()).isEqualTo("x........"));
        assertThat(viewer.isPrivate()).isFalse();
        assertThat(viewer.text()).contains("minimax", "alpha-beta", "549,946", " ms");

        ada.press(viewer, "Last");

        assertThat(viewer.grid()).isEqualTo("xxoooxxox");
        assertThat(viewer.text()).contains("It's a draw");
    }

    @Test
    void onlyTheCallerSteps() {
        var viewer = posted(watch("random", "perfect"));

        assertThat(assertRefused(channel, () -> bo.press(viewer, "Next")).text())
                .contains("/watch");
    }

    @Test
    void theSameGameIsThereAfterARestart() {
        var viewer = posted(watch("random", "random"));
        var opening = viewer.text();
        ada.press(viewer, "Next");
        assertThat(viewer.text()).contains("Move 2 of");

        BOT.restart();
        ada.press(viewer, "Previous");

        assertThat(viewer.text()).isEqualTo(opening);
    }

    @Test
    void afterThirtyDaysItsButtonsSayThatItIsGone() {
        var viewer = posted(watch("random", "random"));
        var next = viewer.button("Next");
        BOT.clock().advance(Duration.ofDays(31));

        BOT.restart();

        eventually(() -> assertThat(told(ada.click(viewer, next)).text()).contains("no longer stored", "/watch"));
    }

    @Test
    void watchingCountsAsAStart() {
        BOT.restartWith(Map.of("TICTACTOE_STARTS_PER_MINUTE", "1"));
        posted(watch("random", "random"));

        assertThat(assertRefused(channel, () -> watch("random", "random")).text())
                .contains("too recently");
        assertThat(assertRefused(channel, ada.command(channel, "tictactoe")::send)
                        .text())
                .contains("too recently");
    }

    private Answer watch(String x, String o) {
        return ada.command(channel, "watch").with("x", x).with("o", o).send();
    }
}
