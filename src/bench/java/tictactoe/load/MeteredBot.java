package tictactoe.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalDouble;
import org.awaitility.Awaitility;
import tictactoe.standin.Discord;

/** The packaged jar with the JVM options that it ships with, and what the operating system says it has used. */
final class MeteredBot {
    static final Path JAR = Path.of("target", "tictactoe-bot.jar").toAbsolutePath();

    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final Path OPTIONS = Path.of("config", "jvm.options").toAbsolutePath();

    private final Process process;

    /** Returns once the bot is ready. It inherits no variables, so it can reach only the stand-in. */
    MeteredBot(Discord discord, Path folder, String databaseUrl) throws IOException {
        Path log = folder.resolve("bot.log");
        var builder = new ProcessBuilder(JAVA.toString(), "@" + OPTIONS, "-jar", JAR.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().clear();
        builder.environment().putAll(discord.environment());
        builder.environment().put("TICTACTOE_DATABASE_URL", databaseUrl);
        builder.environment().put("TICTACTOE_STARTS_PER_MINUTE", "0");
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        Awaitility.await()
                .atMost(Duration.ofMinutes(5))
                .untilAsserted(() -> assertThat(log).content().contains("Ready."));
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

    void kill() {
        process.destroyForcibly().onExit().join();
    }
}
