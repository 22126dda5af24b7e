package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.LoggedErrors;
import tictactoe.game.Ending;
import tictactoe.game.Fixtures;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Venue;
import tictactoe.puzzle.PuzzleCalendar;
import tictactoe.puzzle.PuzzleProgress;
import tictactoe.puzzle.Streak;
import tictactoe.service.store.Notice;
import tictactoe.service.store.PuzzleStore;
import tictactoe.storage.db.Database;

/**
 * Each seed plays ninety seconds under every kind of fault, lets the world come to rest, and checks the {@link
 * Invariants}. {@code -Dseeds=N} runs more, and {@code -Dseed=N} replays one. Odd seeds hold tournaments, and one in ten
 * has a daily post, a midnight and three days of downtime.
 */
class SimulationTest {
    private static final List<String> TABLES = List.of(
            "games",
            "standings",
            "bot_scores",
            "month_scores",
            "member_levels",
            "activity",
            "uptime",
            "notices",
            "entrants",
            "tournaments",
            "titles",
            "puzzle_progress",
            "puzzle_solvers",
            "puzzle_servers");

    /** These days have puzzles on 5x5, which are the quickest to work out. */
    private static final Instant BEFORE_MIDNIGHT = Instant.parse("2026-01-10T23:59:15Z");

    private static final Instant THREE_POSTS_LATER = Instant.parse("2026-01-15T08:00:00Z");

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
        Set<Notice.Kind> posted = EnumSet.noneOf(Notice.Kind.class);
        for (long seed : only == null ? seeds() : new long[] {only}) {
            try {
                Invariants invariants = simulate(seed);
                invariants.check();
                assertThat(errors.drain()).as("errors in the log").isEmpty();
                invariants
                        .matches()
                        .forEach(match ->
                                match.game().flatMap(Game::ending).ifPresent(ending -> causes.add(ending.cause())));
                new NoticeInvariants(invariants.world(), database)
                        .notices().stream()
                                .filter(notice -> notice.message() != Match.UNSHOWN)
                                .forEach(notice -> posted.add(notice.kind()));
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("Replay with -Dseed=" + seed + ": " + e.getMessage(), e);
            }
        }
        if (only == null) {
            assertThat(causes)
                    .as("the endings that came about")
                    .isEqualTo(EnumSet.complementOf(EnumSet.of(Ending.Cause.FAULT)));
            assertThat(posted).as("the notices that were posted").containsExactly(Notice.Kind.values());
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
        return LongStream.range(0, Long.getLong("seeds", 200)).toArray();
    }

    private Invariants simulate(long seed) {
        database.update(handle -> TABLES.forEach(table -> handle.execute("DELETE FROM " + table)));
        boolean daysPass = seed % 10 == 3;
        boolean tournaments = seed % 2 == 1;
        time.restartAt(daysPass ? BEFORE_MIDNIGHT : Fixtures.START);
        World world = new World(time, database, seed);
        world.start();
        if (daysPass) {
            askForTheDailyPost(world);
        }
        play(world, PLAY_MILLIS, tournaments);
        if (daysPass) {
            stayDownForThreeDays(world);
            play(world, PLAY_MILLIS / 3, tournaments);
        }
        // Even a sound connection is resumed now and then, and clocks must run out regardless.
        Invariants invariants = new Invariants(world, database);
        for (int resumes = 0; resumes < MOST_RESUMES && (resumes == 0 || !invariants.isAtRest()); resumes++) {
            world.reconnect(World.RESUME_MILLIS);
            time.runFor(BETWEEN_RESUMES);
        }
        return invariants;
    }

    private void play(World world, int millis, boolean tournaments) {
        world.setTroubled(true);
        world.secondsBetweenSweeps = 3;
        for (int at = 0; at < millis; at += world.random.nextInt(2000)) {
            time.after(at, tournaments && world.chance(3) ? new Entrants(world)::act : new Crowd(world)::act);
        }
        for (int faults = world.random.nextInt(5); faults > 0; faults--) {
            time.after(world.random.nextInt(millis), () -> strike(world));
        }
        time.runFor(Duration.ofMillis(millis));
        world.setTroubled(false);
        world.secondsBetweenSweeps = 6;
    }

    /** A post that names a solver takes an edit too. Asking again on the same day must change nothing. */
    private void askForTheDailyPost(World world) {
        Venue venue = Crowd.VENUES.get(0);
        PuzzleStore store = world.stores.puzzles();
        LocalDate today = PuzzleCalendar.dayOf(time.instant());
        store.postIn(venue, today);
        store.advance(Fixtures.ALICE, venue, none -> new PuzzleProgress(today, 0, true, Streak.NONE.solvedOn(today)));
        time.after(world.random.nextInt(PLAY_MILLIS), () -> store.postIn(venue, PuzzleCalendar.dayOf(time.instant())));
    }

    /** What was failing days ago gets only one more try, so the first half minute is untroubled. */
    private void stayDownForThreeDays(World world) {
        while (world.bot.hasCrashed()) {
            time.runFor(Duration.ofSeconds(1));
        }
        Duration down = Duration.between(time.instant(), THREE_POSTS_LATER);
        world.crashFor(down.toMillis());
        time.runFor(down.plusSeconds(30));
    }

    private static void strike(World world) {
        int millis = 4000 + world.random.nextInt(world.random.nextBoolean() ? 10_000 : 70_000);
        switch (world.random.nextInt(5)) {
            case 0 -> world.crash();
            case 1 -> world.silenceGateway(millis);
            case 2 -> world.reconnect(millis);
            case 3 -> world.stopDatabase(millis);
            default -> world.stopDiscord(millis);
        }
    }

    private static List<String> trace(Invariants run) {
        return run.world().sightings.stream()
                .map(seen -> seen.at() + " " + seen.message().id + " "
                        + seen.match().version() + " " + seen.match().stage())
                .toList();
    }
}
