package tictactoe.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import org.awaitility.Awaitility;
import tictactoe.standin.Discord;

/** The bot as {@code ./run} starts it, and what the operating system says it has used. */
public final class MeteredBot {
    public static final Path JAR = Path.of("target", "tictactoe-bot.jar").toAbsolutePath();

    private final Process process;

    /** Returns once the bot is ready. */
    public MeteredBot(Discord discord, Path folder, String databaseUrl, Map<String, String> settings)
            throws IOException {
        Path log = folder.resolve("bot.log");
        var builder = command(discord, folder, databaseUrl).redirectOutput(log.toFile());
        builder.environment().put("TICTACTOE_STARTS_PER_MINUTE", "0");
        builder.environment().putAll(settings);
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        Awaitility.await()
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(5))
                .untilAsserted(() -> assertThat(log).content().contains("Ready."));
    }

    /** It inherits no setting, so it can reach only the stand-in. */
    public static ProcessBuilder command(Discord discord, Path folder, String databaseUrl, String... arguments) {
        var builder = new ProcessBuilder(Path.of("run").toAbsolutePath().toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().retainAll(Set.of("PATH", "HOME"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(discord.environment());
        builder.environment().put("TICTACTOE_DATABASE_URL", databaseUrl);
        return builder;
    }

    Duration cpu() {
        return process.info().totalCpuDuration().orElseThrow(() -> new IllegalStateException("the bot has exited"));
    }

    /** The most resident memory so far, which only Linux tells. */
    OptionalDouble peakMegabytes() {
        try (var lines = Files.lines(Path.of("/proc", Long.toString(process.pid()), "status"))) {
            return lines.filter(line -> line.startsWith("VmHWM:"))
                    .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                    .findFirst();
        } catch (IOException notLinux) {
            return OptionalDouble.empty();
        }
    }

    public void stop() {
        process.destroy();
        process.onExit().join();
    }
}
