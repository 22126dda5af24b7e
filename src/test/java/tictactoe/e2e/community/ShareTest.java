package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playOut;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.puzzle;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class ShareTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member mod = discord.member("mod");

    @Test
    void aResultIsPostedOnceWhateverTheMessageOrChannelAndAfterARestart() {
        var solved = solve();
        posted(ada.press(solved, "Share"));
        var elsewhere = discord.guild().channel();

        assertThat(assertRefused(elsewhere, () -> ada.press(puzzle(ada, elsewhere), "Share"))
                        .text())
                .contains("already shared");
        BOT.restart();
        assertThat(told(ada.press(solved, "Share")).text()).contains("already shared");
        assertThat(channel.messages()).hasSize(1);
    }

    @Test
    void everyShareKeepsToTheAllowedChannelsAndARefusalUsesNothingUp() {
        beat(ada, mod, channel);
        var games = guild.channel();
        moderate(mod, channel, "channel", Map.of("channel", games, "allow", true));

        for (var message : List.of(
                solve(),
                told(ada.command(channel, "stats").send()),
                told(ada.command(channel, "leaderboard").send()))) {
            assertThat(assertRefused(channel, () -> ada.press(message, "Share")).text())
                    .contains("cannot be shared", games.mention());
        }
        posted(ada.press(puzzle(ada, games), "Share"));
    }

    @Test
    void aDeniedChannelTakesNoShare() {
        moderate(mod, channel, "channel", Map.of("channel", channel, "allow", false));
        var solved = solve();

        assertThat(assertRefused(channel, () -> ada.press(solved, "Share")).text())
                .contains("Try another");
    }

    @Test
    void aDeniedMemberCannotShare() {
        var solved = solve();
        moderate(mod, channel, "member", Map.of("member", ada, "allow", false));

        assertThat(assertRefused(channel, () -> ada.press(solved, "Share")).text())
                .contains("A moderator");
    }

    @Test
    void aResultThatAutoModBlockedCanBeSharedAgainAtOnce() {
        var solved = solve();
        discord.faults().refuse(Faults.CALLBACK, 400, 200_000);
        assertThat(ada.press(solved, "Share").kind()).isEqualTo(Answer.Kind.LOST);

        assertSharesAgain(solved);
    }

    @Test
    void aResultThatAServerErrorKeptFromBeingPostedCanBeSharedAgain() {
        var solved = solve();
        discord.faults().keepRefusing(Faults.CALLBACK, 500);
        ada.clickAsync(solved, solved.button("Share")).cancel(false);

        assertSharesAgain(solved);
    }

    @Test
    void aResultWhoseAnswerWasLostIsNotPostedAgain() {
        var solved = solve();
        discord.faults().refuseAfterLanding(Faults.CALLBACK, 400, 40_060);
        var shared = posted(ada.press(solved, "Share"));
        eventually(() -> assertThat(shared.legibleMentions()).containsExactly(ada.mention()));

        assertRefused(channel, () -> ada.press(puzzle(ada, channel), "Share"));
    }

    private void assertSharesAgain(Message solved) {
        eventually(() -> {
            ada.clickAsync(solved, solved.button("Share")).join();
            assertThat(channel.messages()).hasSize(1);
        });
    }

    private Message solve() {
        var puzzle = puzzle(ada, channel);
        playOut(ada, puzzle, PuzzleCalendar.dayOf(BOT.clock().instant()));
        return puzzle;
    }
}
