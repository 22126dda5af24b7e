package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.BotProcess;
import tictactoe.standin.Discord;

/** The packaged demo, as a newcomer starts and stops it. */
class DemoIT {
    @AutoClose
    private final Discord discord = new Discord();

    @TempDir
    private Path folder;

    @Test
    void itServesItsPageBesideAHostsSettingsAndLeavesNothing(@TempDir Path temporary) throws IOException {
        var variables = Map.of(
                "JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary, "TICTACTOE_DATABASE_URL", "jdbc:sqlite:own.db");
        try (var demo = new BotProcess(discord, folder, variables, "demo", "--port", "0", "--no-browser")) {
            eventually(() -> assertThat(demo.output()).contains("Ctrl+C"));
            URI address = URI.create(demo.output().replaceFirst("(?s).*(http://\\S+).*", "$1"));
            try (InputStream page =
                    address.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
                assertThat(page).asString(StandardCharsets.UTF_8).contains("A preview, not Discord");
            }
            assertThat(temporary).isNotEmptyDirectory();

            try (var second =
                    new BotProcess(discord, folder, Map.of(), "demo", "--port", Integer.toString(address.getPort()))) {
                assertThat(second.awaitFailure(2)).contains("port " + address.getPort(), "--port");
            }
            demo.terminate();
        }
        assertThat(temporary).isEmptyDirectory();
        assertThat(folder.toFile().list()).allMatch(name -> name.endsWith(".log"));
    }
}
