package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sqlite.util.LibraryLoaderUtil;
import tictactoe.e2e.BotProcess;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Inspection;
import tictactoe.platform.db.Ownership;
import tictactoe.standin.Discord;
import tictactoe.standin.ManualClock;

/** The commands that change a database meet a wrong file, a running bot, a full disk and {@code kill -9}. */
class MishapsIT {
    private static final long MEMBER = 1_100_000_000_000_000_009L;
    private static final Path BACKUP =
            Path.of("src/test/resources/tictactoe/storage/release-0.2.0.db").toAbsolutePath();

    @AutoClose
    private final Discord discord = new Discord();

    @TempDir
    private Path folder;

    private Path file;
    private String url;

    static Stream<List<String>> commands() {
        return Stream.of(List.of("restore", BACKUP.toString()), List.of("adopt"), List.of("forget", "" + MEMBER));
    }

    @BeforeEach
    void makeADatabase() throws IOException {
        file = Files.copy(BACKUP, Files.createDirectory(folder.resolve("data")).resolve("tictactoe.db"));
        url = "jdbc:sqlite:" + file;
        Database.open(url, new ManualClock()).close();
        Ownership.claim(url, 7);
        execute("INSERT INTO member_levels VALUES (" + MEMBER + ", 1, 'hard', 1)");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aRunningBotIsNamed(List<String> command) throws IOException {
        try (var running = Database.open(url, new ManualClock())) {
            assertThat(failure(command, 2)).contains("still running");
            assertThat(running.probe()).isTrue();
        }
        assertWhole();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void anotherProgramsFileIsLeftAlone(List<String> command) throws IOException {
        execute("DROP TABLE flyway_schema_history");
        byte[] before = Files.readAllBytes(file);

        assertThat(failure(command, 2)).contains("not the bot's");

        assertThat(file).hasBinaryContent(before);
    }

    /** A limit on the size of a process's files fails its writes as a full disk does. */
    @ParameterizedTest
    @MethodSource("commands")
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskEndsItWithOneLine(List<String> command) throws Exception {
        String library = LibraryLoaderUtil.getNativeLibName();
        try (var packed = LibraryLoaderUtil.class.getResourceAsStream(
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + library)) {
            Files.copy(packed, folder.resolve(library));
        }

        var process = startWithFilesOf("32", command);

        assertThat(process.inputReader().lines().toList()).last().asString().contains("cannot", "tictactoe.db");
        assertThat(process.waitFor()).isOne();
        assertWhole();
        assertThat(file.getParent()).isDirectoryNotContaining("glob:**partial*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"adopt", "forget " + MEMBER})
    void aKillInTheMiddleOfItsTransactionChangesNothing(String command) throws IOException {
        // It spills into the log, which shows that the transaction has begun, and then takes minutes.
        for (String event : List.of("UPDATE OF shown_turn ON games", "DELETE ON member_levels")) {
            execute("""
                    CREATE TRIGGER slow_%s AFTER %s BEGIN
                        UPDATE heartbeat SET ballast = zeroblob(9000000);
                        SELECT (WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 1e9) SELECT MAX(n) FROM c);
                    END""".formatted(event.substring(0, 6), event));
        }

        try (var process = new BotProcess(discord, folder, discord.environment(), command.split(" "))) {
            eventually(() -> assertThat(new File(file + "-wal").length())
                    .as(process.output())
                    .isGreaterThan(4_000_000));
        }

        assertWhole();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aKilledRestoreChangesNothingAndItsPartialCopyGoesWhileTheBotRuns() throws IOException {
        var process = startWithFilesOf("unlimited", List.of("restore", "/dev/stdin"));
        try {
            process.getOutputStream().write(Files.readAllBytes(BACKUP), 0, 200_000);
            eventually(() -> assertThat(file.getParent()).isDirectoryContaining("glob:**partial*"));
        } finally {
            process.toHandle().destroyForcibly();
            process.onExit().join();
        }

        assertWhole();
        try (var database = Database.open(url, new ManualClock())) {
            database.tidy();
        }
        assertThat(file.getParent()).isDirectoryNotContaining("glob:**partial*");
    }

    @Test
    void forgetTakesTheIdOffTheDiskAndCreatesNoDatabase(@TempDir Path empty) throws IOException {
        String id = new String(ByteBuffer.allocate(8).putLong(MEMBER).array(), StandardCharsets.ISO_8859_1);
        assertThat(file).content(StandardCharsets.ISO_8859_1).contains(id);

        try (var forget = new BotProcess(discord, folder, Map.of(), "forget", "" + MEMBER);
                var elsewhere = new BotProcess(discord, empty, Map.of(), "forget", "" + MEMBER)) {
            assertThat(forget.awaitExit()).as(forget.output()).isZero();
            assertThat(elsewhere.awaitFailure(2)).contains("there is no database");
        }

        assertThat(file).content(StandardCharsets.ISO_8859_1).doesNotContain(id);
        assertThat(empty.resolve("data")).doesNotExist();
    }

    private Process startWithFilesOf(String mostBlocks, List<String> command) throws IOException {
        var builder = new ProcessBuilder(
                "/bin/sh",
                "-c",
                "ulimit -f $0 && exec \"$@\"",
                mostBlocks,
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-Dorg.sqlite.lib.path=" + folder,
                "-jar",
                Path.of("target/tictactoe-bot.jar").toAbsolutePath().toString());
        builder.command().addAll(command);
        builder.environment().clear();
        builder.environment().putAll(discord.environment());
        return builder.directory(folder.toFile()).redirectErrorStream(true).start();
    }

    private String failure(List<String> command, int status) throws IOException {
        try (var process = new BotProcess(discord, folder, discord.environment(), command.toArray(String[]::new))) {
            return process.awaitFailure(status);
        }
    }

    private void assertWhole() {
        assertThat(Inspection.of(url)).contains("up to date");
        assertThat(Ownership.of(url).owner()).hasValue(7);
        try (var handle = Jdbi.open(url)) {
            assertThat(handle.select("SELECT member_id FROM member_levels")
                            .mapTo(Long.class)
                            .list())
                    .contains(MEMBER);
            assertThat(handle.select("SELECT id FROM games WHERE live = 1")
                            .mapTo(Long.class)
                            .list())
                    .hasSize(12);
        }
    }

    private void execute(String sql) {
        Jdbi.create(url).useHandle(handle -> handle.execute(sql));
    }
}
