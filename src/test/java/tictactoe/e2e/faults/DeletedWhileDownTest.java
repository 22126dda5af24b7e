package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** Nobody can name a deleted channel or role, to take it off a list. */
class DeletedWhileDownTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");

    @Test
    void whatIsGoneLeavesTheListsAndAThreadThatIsOnlyUnannouncedStays() {
        var gone = guild.channel();
        var thread = guild.thread(channel);
        var goneRole = guild.role();
        var role = guild.role();
        List.of(thread, gone)
                .forEach(each -> moderate(ada, channel, "channel", Map.of("channel", each, "allow", true)));
        List.of(role, goneRole).forEach(each -> moderate(ada, channel, "role", Map.of("role", each, "allow", true)));
        BOT.stop();
        gone.deleteUnannounced();
        guild.deleteUnannounced(goneRole);

        BOT.restart();

        eventually(() -> {
            assertThat(discord.rest().count("^GET /channels/" + thread.id())).isPositive();
            assertThat(moderate(ada, channel, "show", Map.of()).text())
                    .contains(thread.mention(), "" + role.id())
                    .doesNotContain(gone.mention(), "" + goneRole.id());
        });
    }
}
