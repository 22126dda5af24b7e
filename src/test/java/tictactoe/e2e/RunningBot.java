package tictactoe.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import tictactoe.app.StandaloneBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.ManualClock;

/**
 * The real bot in this process, on a real SQLite file, connected to the stand-in. Register it in a static field: the
 * tests of a class share the bot, and keep out of each other's way by making their own guilds and members.
 *
 * <p>A test fails if Discord has a complaint or the bot logs an error.
 */
public final class RunningBot implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    private static final long SEED = 1;

    private final Map<String, String> usualSettings;
    private final ManualClock clock = new ManualClock();
    private final LoggedErrors errors = new LoggedErrors();
    private final Random random = new Random(SEED);
    private int shards = 1;
    private Map<String, String> settings;
    private Path folder;
    private Discord discord;
    private StandaloneBot bot;
    private long lastIdBeforeTest;

    public RunningBot() {
        this(Map.of());
    }

    /** Settings are given as environment variables. */
    public RunningBot(Map<String, String> settings) {
        this.usualSettings = settings;
    }

    /** Makes Discord recommend this many shards. */
    public RunningBot onShards(int count) {
        shards = count;
        return this;
    }

    public Discord discord() {
        return discord;
    }

    public ManualClock clock() {
        return clock;
    }

    /** A clock starts when the bot hears that its turn has shown, so time passes only once that is on record. */
    public void letTimePass(Duration time) {
        awaitReceipts();
        clock.advance(time);
    }

    /** A member sees a board a moment before the bot hears that it has shown, and learns its id. */
    public void awaitReceipts() {
        String unheard =
                "SELECT id FROM games WHERE live = 1 AND paint_due IS NOT NULL AND failing_since IS NULL AND id > ?";
        if (bot != null) {
            try (var handle = Jdbi.open("jdbc:sqlite:" + database())) {
                eventually(() -> assertThat(handle.select(unheard, lastIdBeforeTest)
                                .mapTo(Long.class)
                                .list())
                        .isEmpty());
            }
        }
    }

    /** Moves the clock to each paint that is due in the channel, until all have landed or been given up. */
    public void catchUp(Channel channel) {
        String owed = """
        SELECT paint_due FROM (SELECT channel_id, paint_due FROM games UNION ALL SELECT channel_id, paint_due FROM notices)
        WHERE channel_id = ? AND paint_due IS NOT NULL ORDER BY paint_due""";
        try (var handle = Jdbi.open("jdbc:sqlite:" + database())) {
            eventually(() -> {
                var due = handle.select(owed, channel.id()).mapTo(Long.class).findFirst();
                due.ifPresent(time -> clock.advance(Duration.ofMillis(Math.max(0, time - clock.millis()))));
                assertThat(due).as("when the next paint is due").isEmpty();
            });
        }
    }

    /** The warnings logged since the class's first test began. */
    public List<String> warnings() {
        return errors.warnings();
    }

    public Path database() {
        return folder.resolve("tictactoe.db");
    }

    /** Takes the errors logged so far, for a test that expects some. */
    public List<String> drainErrors() {
        return errors.drain();
    }

    public void restart() {
        restartWith(usualSettings);
    }

    /** The settings hold until the end of the test. */
    public void restartWith(Map<String, String> otherSettings) {
        stop();
        settings = otherSettings;
        var environment = new HashMap<>(discord.environment());
        environment.put("TICTACTOE_DATABASE_URL", "jdbc:sqlite:" + database());
        environment.put("TICTACTOE_STARTS_PER_MINUTE", "0");
        environment.putAll(settings);
        bot = new StandaloneBot(environment, configFile(), clock, random);
        bot.connect();
    }

    /** Leaves the bot stopped, with no database and a new Discord, at a time that a test's literals depend on. */
    public void startOverAt(Instant time) throws IOException, InterruptedException {
        stop();
        discord.close();
        discord = new Discord(shards, Duration.between(Instant.now(), time));
        clock.advance(Duration.between(clock.instant(), time));
        for (var suffix : List.of("", "-wal", "-shm")) {
            Files.deleteIfExists(Path.of(database() + suffix));
        }
    }

    public void stop() {
        if (bot != null) {
            bot.close();
            bot = null;
        }
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        folder = Files.createTempDirectory("tictactoe");
        Files.createFile(configFile());
        discord = new Discord(shards);
        errors.start();
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        random.setSeed(SEED);
        lastIdBeforeTest = discord.newAccount("marker").id();
        if (bot == null || !settings.equals(usualSettings)) {
            restart();
        }
    }

    @Override
    public void afterEach(ExtensionContext context) {
        discord.faults().spareChannelsAndTokensSoFar();
        assertAll(
                discord::assertNoComplaints,
                () -> assertThat(errors.drain()).as("errors in the log").isEmpty());
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException, InterruptedException {
        stop();
        errors.stop();
        discord.close();
        try (var files = Files.walk(folder)) {
            for (var file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** An empty one, so that a developer's own file is not read. */
    private Path configFile() {
        return folder.resolve("bot.toml");
    }
}
