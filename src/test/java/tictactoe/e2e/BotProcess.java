package tictactoe.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tictactoe.standin.Discord;

/** The packaged jar, run as a host would run it, in a folder of its own. */
public final class BotProcess implements AutoCloseable {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final Path JAR = Path.of("target", "tictactoe-bot.jar").toAbsolutePath();

    private static final String COLLECTOR = "-XX:+UseSerialGC";
    private static final Path ARCHIVE = classDataArchive();

    private final Discord discord;
    private final Path log;
    private final Process process;

    /** Nothing is inherited from the environment, and the bot is pointed at the stand-in unless a test has put something in front of that. */
    public BotProcess(Discord discord, Path folder, Map<String, String> variables, String... arguments)
            throws IOException {
        this.discord = discord;
        log = Files.createTempFile(folder, "bot", ".log");
        var builder = new ProcessBuilder(
                        JAVA.toString(),
                        "-XX:TieredStopAtLevel=1",
                        COLLECTOR,
                        "-XX:SharedArchiveFile=" + ARCHIVE,
                        "-jar",
                        JAR.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().clear();
        builder.environment().putAll(variables);
        builder.environment()
                .putIfAbsent("DISCORD_API_URL", discord.environment().get("DISCORD_API_URL"));
        process = builder.start();
    }

    /** The bot is ready when it has its commands and has printed its invite link. */
    public void awaitReady() {
        eventually(() -> {
            assertThat(output()).contains("client_id=");
            assertThat(discord.commands().names()).isNotEmpty();
        });
    }

    public int awaitExit() {
        eventually(() -> assertThat(process.isAlive())
                .as("whether it still runs after:%n%s", output())
                .isFalse());
        return process.exitValue();
    }

    /** Both standard output and standard error. */
    public String output() throws IOException {
        return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
    }

    /** The one line, after the log's first ones, with which a start that fails says why. */
    public String awaitFailure(int status) throws IOException {
        assertThat(awaitExit()).as("the status after:%n%s", output()).isEqualTo(status);
        var reasons =
                output().lines().dropWhile(line -> line.matches("\\S+ INFO .*")).toList();
        assertThat(reasons).hasSize(1);
        return reasons.get(0);
    }

    /** As {@code kill} does. */
    public void terminate() {
        process.destroy();
        awaitExit();
    }

    /** As {@code kill -9} does. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }

    /** As {@code ./run} makes one. It halves each of the many starts. */
    private static Path classDataArchive() {
        try {
            Path archive = Files.createTempDirectory(JAR.getParent(), "archive").resolve("classes.jsa");
            archive.getParent().toFile().deleteOnExit();
            archive.toFile().deleteOnExit();
            new ProcessBuilder(
                            JAVA.toString(),
                            COLLECTOR,
                            "-Xshare:dump",
                            "-XX:SharedClassListFile=" + JAR.resolveSibling("tictactoe-bot.classlist"),
                            "-XX:SharedArchiveFile=" + archive,
                            "-cp",
                            JAR.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
            return archive;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
