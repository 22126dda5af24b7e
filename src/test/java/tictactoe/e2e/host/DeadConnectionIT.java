package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.BotProcess;
import tictactoe.e2e.Relay;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Http2Front;
import tictactoe.standin.Member;

/** Over HTTP/2 every request shares one connection, which can die without a word. */
class DeadConnectionIT {
    @AutoClose
    private final Discord discord = new Discord();

    @AutoClose("stop")
    private final Http2Front front = new Http2Front(discord);

    @AutoClose
    private final Relay network = new Relay(front.address());

    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    DeadConnectionIT() throws IOException {}

    @Test
    void itIsReplacedAndTheMoveThatItSwallowedIsShown(@TempDir Path folder) throws Exception {
        var settings = Map.of(
                "DISCORD_TOKEN",
                Discord.TOKEN,
                "DISCORD_API_URL",
                "https://127.0.0.1:" + network.address().getPort() + "/api/v10",
                "JAVA_TOOL_OPTIONS",
                front.trust(folder));
        try (var bot = new BotProcess(discord, folder, settings)) {
            bot.awaitReady();
            var game = duel(ada, bo, channel, 1, 5);
            network.killSilently();

            ada.clickAsync(game, game.cell(2)).cancel(false);

            eventually(() -> assertThat(game.board()).isEqualTo("xx..o...."));
            playInTurn(game, bo, ada, 3, 7);
            assertThat(front.protocols()).containsExactly("HTTP/2");
            assertThat(bot.output())
                    .as("the ping noticed it, and not the limit on a whole call")
                    .doesNotContain("timeout");
        }
        discord.assertNoComplaints();
    }
}
