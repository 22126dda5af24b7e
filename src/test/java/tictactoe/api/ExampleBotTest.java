package tictactoe.api;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.standin.Patience.eventually;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.standin.Discord;
import tictactoe.standin.Patience;

class ExampleBotTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @AutoClose
    private final Discord discord = new Discord();

    @Test
    void theBotInTheManualCompilesAndPaysAWinner(@TempDir Path folder) throws Exception {
        var channel = discord.guild().channel();
        var ada = discord.member("ada");
        var process = start(compiled(folder));
        try {
            eventually(() -> assertThat(discord.commands().names()).contains("coins", "ttt-help"));
            eventually(() -> assertThat(discord.gateway().identifies()).isNotEmpty());

            beat(ada, discord.member("bo"), channel);

            eventually(() ->
                    assertThat(ada.command(channel, "coins").send().text()).isEqualTo("Coins: 1"));
            discord.assertNoComplaints();
            process.destroy();
            assertThat(process.onExit()).succeedsWithin(Patience.LIMIT);
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }

    /** The one change points it at the stand-in. */
    private static Path compiled(Path folder) throws IOException {
        var source = StringUtils.substringBetween(Files.readString(Path.of("docs", "library.md")), "```java", "```");
        assertThat(source).containsOnlyOnce("JDABuilder.");
        var file = Files.writeString(
                folder.resolve("CoinBot.java"), source.replace("JDABuilder.", HostConnection.class.getName() + "."));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", CLASS_PATH, file.toString()))
                .isZero();
        return folder;
    }

    private Process start(Path folder) throws IOException {
        var absolute = Stream.of(CLASS_PATH.split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString());
        var builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        absolute.collect(Collectors.joining(File.pathSeparator, "", File.pathSeparator + folder)),
                        "CoinBot")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        builder.environment().clear();
        builder.environment().putAll(discord.environment());
        return builder.start();
    }
}
