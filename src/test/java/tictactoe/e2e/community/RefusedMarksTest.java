package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.dailyPost;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.puzzle;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Discord refuses a guild's own marks in a message that is not a board. */
class RefusedMarksTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void thePuzzleFallsBack() {
        chooseRefusedMarks();

        assertUsualMarks(puzzle(ada, channel));
    }

    @Test
    void theDailyPostFallsBack() {
        chooseRefusedMarks();

        assertUsualMarks(dailyPost(ada, channel, channel));
    }

    @Test
    void aReviewFallsBack() {
        var game = beat(ada, bo, channel);
        chooseRefusedMarks();

        assertUsualMarks(told(bo.press(game, "Review")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "minimax"})
    void aWatchedGameFallsBackWhetherOrNotItWasDeferred(String engine) {
        chooseRefusedMarks();

        assertUsualMarks(watch(engine));
    }

    @Test
    void soDoesItsNextStep() {
        var viewer = watch("random");
        chooseRefusedMarks();

        ada.press(viewer, "Next");

        assertThat(viewer.text()).contains("Move 2 of");
        assertUsualMarks(viewer);
    }

    private Message watch(String engine) {
        return ada.command(channel, "watch")
                .with("x", engine)
                .with("o", engine)
                .send()
                .message();
    }

    private void chooseRefusedMarks() {
        moderate(ada, channel, "marks", Map.of("x", "🐱", "o", "🐶"));
        guild.block("🐱");
    }

    private static void assertUsualMarks(Message message) {
        eventually(() -> assertThat(message.text()).contains("❌", "⭕").doesNotContain("🐶"));
    }
}
