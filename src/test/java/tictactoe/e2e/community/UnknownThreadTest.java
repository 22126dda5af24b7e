package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.dailyPost;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.tournament;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** Threads that the gateway has not told the bot about. */
class UnknownThreadTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");

    @Test
    void aPrivateOneTakesATournamentOnlyOnceTheBotIsInIt() {
        var thread = guild.privateThread(channel);
        assertThat(assertRefused(thread, ada.command(thread, "tournament")::send)
                        .text())
                .contains("Mention me");

        thread.addBot();

        var standings = tournament(ada, thread, Variant.DEFAULT);
        assertThat(thread.postedAfter(() -> ada.press(standings, "End")).text()).contains("nobody scored");
    }

    @Test
    void aSettingThatNamesOneIsAnswered() {
        var thread = guild.thread(channel);

        assertThat(moderate(ada, channel, "channel", Map.of("channel", thread, "allow", false))
                        .text())
                .contains(thread.mention());
    }

    @Test
    void theDailyPuzzleCanBePostedInOne() {
        assertThat(dailyPost(ada, channel, guild.thread(channel)).text()).contains("Daily puzzle");
    }
}
