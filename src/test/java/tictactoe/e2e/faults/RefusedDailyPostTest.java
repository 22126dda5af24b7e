package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.dailyPost;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.standin.Faults.CHANNEL_POST;
import static tictactoe.standin.Patience.eventually;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** The bot cannot post the daily puzzle where it was told to. */
class RefusedDailyPostTest {
    private static final String WARNING = "I cannot post there";

    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Channel target = guild.channel();

    @Test
    void theSettingsSaySoUntilThePostIsMade() {
        haveThePostRefused();

        BOT.catchUp(target);

        assertThat(target.messages()).hasSize(1);
        assertThat(settings()).doesNotContain(WARNING);
    }

    @Test
    void theLogNamesTheServerAndTheChannel() {
        haveThePostRefused();

        assertThat(BOT.warnings())
                .anyMatch(line -> line.contains("server " + guild.id()) && line.contains("channel " + target.id()));
    }

    @Test
    void theSettingsSaySoForAsLongAsTheChannelIsBarred() {
        dailyPost(ada, channel, target);

        target.hideFromBot();
        assertThat(settings()).contains(WARNING);

        target.showToBot();
        assertThat(settings()).doesNotContain(WARNING);
    }

    @Test
    void choosingAnotherChannelEndsTheWarning() {
        haveThePostRefused();

        dailyPost(ada, channel, channel);
        BOT.catchUp(target);

        assertThat(settings()).doesNotContain(WARNING);
        assertThat(target.messages()).isEmpty();
    }

    private void haveThePostRefused() {
        discord.faults().refuse(CHANNEL_POST + target.id(), 403, 50013);
        moderate(ada, channel, "puzzle", Map.of("channel", target));
        eventually(() -> assertThat(settings()).contains(WARNING));
    }

    private String settings() {
        return moderate(ada, channel, "show", Map.of()).text();
    }
}
