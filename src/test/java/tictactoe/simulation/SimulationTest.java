package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.LoggedErrors;
import tictactoe.game.Ending;
import tictactoe.game.Fixtures;
import tictactoe.game.Game;
import tictactoe.storage.db.Database;

/**
 * Each seed plays ninety seconds under every kind of fault, lets the world come to rest, and checks the {@link
 * Invariants}. {@code -Dseeds=N} runs more, and {@code -Dseed=N} replays one.
 */
class SimulationTest {
    private static final long[] ONCE_FAILED = {2344, 6275};
    private static final int PLAY_MILLIS = 90_000;
    private static final Duration BETWEEN_RESUMES = Duration.ofSeconds(20);
    private static final int MOST_RESUMES = 30;

    private final Timeline time = new Timeline();
    private final LoggedErrors errors = new LoggedErrors();
    private Database database;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = Database.open("jdbc:sqlite:" + folder.resolve("bot.db"), time);
        errors.start();
    }

    @AfterEach
    void close() {
        errors.stop();
        database.close();
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void whateverGoesWrongEveryBoardAndResultEndsUpRight() {
        Long only = Long.getLong("seed");
        Set<Ending.Cause> causes = EnumSet.noneOf(Ending.Cause.class);
        for (long seed : only == null ? seeds() : new long[] {only}) {
            try {
                Invariants invariants = simulate(seed);
                invariants.check();
                assertThat(errors.drain()).as("errors in the log").isEmpty();
                invariants
                        .matches()
                        .forEach(match ->
                                match.game().flatMap(Game::ending).ifPresent(ending -> causes.add(ending.cause())));
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("Replay with -Dseed=" + seed + ": " + e.getMessage(), e);
            }
        }
        if (only == null) {
            assertThat(causes)
                    .as("the endings that came about")
                    .isEqualTo(EnumSet.complementOf(EnumSet.of(Ending.Cause.FAULT)));
        }
    }

    @Test
    void aSeedReplaysExactly() {
        assertThat(trace(simulate(7)))
                .isNotEmpty()
                .isEqualTo(trace(simulate(7)))
                .isNotEqualTo(trace(simulate(8)));
    }

    private static long[] seeds() {
        return LongStream.concat(LongStream.range(0, Long.getLong("seeds", 200)), LongStream.of(ONCE_FAILED))
                .distinct()
                .toArray();
    }

    private Invariants simulate(long seed) {
        database.update(handle -> Stream.of("games", "standings", "bot_scores", "activity", "uptime")
                .forEach(table -> handle.execute("DELETE FROM " + table)));
        time.restartAt(Fixtures.START);
        World world = new World(time, database, seed);
        world.start();
        world.setTroubled(true);
        for (int at = 0; at < PLAY_MILLIS; at += world.random.nextInt(2000)) {
            time.after(at, new Crowd(world)::act);
        }
        for (int faults = world.random.nextInt(5); faults > 0; faults--) {
            time.after(world.random.nextInt(PLAY_MILLIS), () -> strike(world));
        }
        time.runFor(Duration.ofMillis(PLAY_MILLIS));
        world.setTroubled(false);
        // Even a sound connection is resumed now and then, and clocks must run out regardless.
        Invariants invariants = new Invariants(world, database);
        for (int resumes = 0; resumes < MOST_RESUMES && (resumes == 0 || !invariants.isAtRest()); resumes++) {
            world.reconnect(1000);
            time.runFor(BETWEEN_RESUMES);
        }
        return invariants;
    }

    private static void strike(World world) {
        int millis = 4000 + world.random.nextInt(world.random.nextBoolean() ? 10_000 : 70_000);
        switch (world.random.nextInt(5)) {
            case 0 -> world.crash();
            case 1 -> world.silenceGateway(millis);
            case 2 -> world.reconnect(millis);
            case 3 -> world.stopDatabase(millis);
            default -> world.discord.failEverythingFor(millis);
        }
    }

    private static List<String> trace(Invariants run) {
        return run.world().sightings.stream()
                .map(seen -> seen.at() + " " + seen.message().id + " "
                        + seen.match().version() + " " + seen.match().stage())
                .toList();
    }
}
