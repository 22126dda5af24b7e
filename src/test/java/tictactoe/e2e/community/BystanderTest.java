package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.dailyPost;
import static tictactoe.e2e.Scenes.playOut;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.puzzle;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.e2e.RunningBot;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** In a thread an allowed mention adds its member. Elsewhere, one that is not allowed may show as a bare id. */
class BystanderTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPrivateLeaderboardAllowsTheirMentionOnlyOutsideAThread(boolean inThread) {
        assertNamesAda(leaderboard(inThread), inThread);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void soDoesASharedOne(boolean inThread) {
        var shared = posted(cy.press(leaderboard(inThread), "Share"));

        eventually(() -> assertThat(shared.edits()).isOne());
        assertNamesAda(shared, inThread);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void soDoesTheDailyPost(boolean inThread) {
        playOut(ada, puzzle(ada, channel), PuzzleCalendar.dayOf(BOT.clock().instant()));
        BOT.letTimePass(Duration.ofDays(1));

        var post = dailyPost(cy, channel, place(inThread));
        BOT.catchUp(post.channel());

        assertNamesAda(post, inThread);
    }

    private Message leaderboard(boolean inThread) {
        beat(ada, bo, channel);
        return told(cy.command(place(inThread), "leaderboard").send());
    }

    private Channel place(boolean inThread) {
        return inThread ? guild.thread(channel) : channel;
    }

    private void assertNamesAda(Message message, boolean inThread) {
        assertThat(message.text()).contains(ada.mention());
        assertThat(message.pinged()).isEmpty();
        if (inThread) {
            assertThat(message.legibleMentions()).isEmpty();
        } else {
            assertThat(message.legibleMentions()).contains(ada.mention());
        }
    }
}
