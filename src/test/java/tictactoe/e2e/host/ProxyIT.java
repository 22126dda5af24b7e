package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.BotProcess;
import tictactoe.e2e.ForwardProxy;
import tictactoe.standin.Discord;
import tictactoe.standin.Http2Front;

class ProxyIT {
    @AutoClose
    private final Discord discord = new Discord();

    @AutoClose
    private final ForwardProxy proxy = new ForwardProxy();

    @TempDir
    private Path folder;

    ProxyIT() throws IOException {}

    @Test
    void restTheGatewayAndAReconnectGoThroughIt() throws IOException {
        Files.writeString(folder.resolve(".env"), "DISCORD_TOKEN=" + Discord.TOKEN + "\nhttp_proxy=" + proxy.url());
        try (var bot = new BotProcess(discord, folder, Map.of())) {
            bot.awaitReady();
            assertThat(tunnels()).isEqualTo(1);

            discord.gateway().drop();
            eventually(() -> assertThat(discord.gateway().resumes()).isEqualTo(1));

            assertThat(playedBoard()).isEqualTo("x...o....");
            assertThat(tunnels()).isEqualTo(2);
            eventually(() -> assertThat(proxy.requests())
                    .hasSize(2 + (int) discord.rest().count()));
            assertThat(bot.output()).doesNotContain("hunter2");
        }
    }

    @Test
    void restOverTlsIsTunnelled() throws Exception {
        var front = new Http2Front(discord);
        String address = "127.0.0.1:" + front.address().getPort();
        var settings = Map.of(
                "DISCORD_TOKEN",
                Discord.TOKEN,
                "DISCORD_API_URL",
                "https://" + address + "/api/v10",
                "HTTPS_PROXY",
                proxy.url(),
                "JAVA_TOOL_OPTIONS",
                front.trust(folder));
        try (var bot = new BotProcess(discord, folder, settings)) {
            bot.awaitReady();

            assertThat(playedBoard()).isEqualTo("x...o....");
            assertThat(proxy.requests()).containsOnly("CONNECT " + address);
        } finally {
            front.stop();
        }
    }

    @Test
    void anExemptAddressIsReachedDirectly() throws IOException {
        var settings = Map.of("DISCORD_TOKEN", Discord.TOKEN, "HTTP_PROXY", proxy.url(), "NO_PROXY", "a.com,127.0.0.1");
        try (var bot = new BotProcess(discord, folder, settings)) {
            bot.awaitReady();

            assertThat(proxy.requests()).isEmpty();
        }
    }

    @Test
    void aProxyThatRefusesIsNamedAndNotGoneRound() throws IOException {
        var settings =
                Map.of("DISCORD_TOKEN", Discord.TOKEN, "HTTP_PROXY", proxy.url().replace("hunter2", "hunter3"));
        try (var bot = new BotProcess(discord, folder, settings)) {
            assertThat(bot.awaitExit()).isEqualTo(1);
            assertThat(bot.output())
                    .contains("through the proxy 127.0.0.1:", "407")
                    .doesNotContain("hunter");
            assertThat(discord.rest().count()).isZero();
        }
    }

    private String playedBoard() {
        return duel(discord.member("ada"), discord.member("bo"), discord.guild().channel(), 1, 5)
                .board();
    }

    private long tunnels() {
        return proxy.requests().stream()
                .filter(request -> request.startsWith("CONNECT"))
                .count();
    }
}
