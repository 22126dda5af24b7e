package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.game.Ending;

/**
 * Runs each seed's {@link Scenario}, and checks the {@link Invariants}. {@code -Dseeds=N} runs more, and {@code -Dseed=N}
 * replays one and prints its faults and requests.
 */
class SimulationTest {
    private static final int USUAL_SEEDS = 200;
    private static final int THREADS = 2;
    private static final List<String> NOTICES = List.of(
            "reminder", "standings", "podium", "sign-up", "start", "challenge-call", "tournament-call", "puzzle");

    private final Set<Object> happened = ConcurrentHashMap.newKeySet();

    /** For each invariant that was broken, the evidence by seed. */
    private final Map<String, NavigableMap<Long, String>> failures = new TreeMap<>();

    @TempDir
    private Path folder;

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void whateverGoesWrongEveryMessageAndResultEndsUpRight() throws Exception {
        Long only = Long.getLong("seed");
        long first = only == null ? 0 : only;
        long count = only == null ? Long.getLong("seeds", USUAL_SEEDS) : 1;
        AtomicLong next = new AtomicLong(first);
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            List<Future<?>> runs = new ArrayList<>();
            for (int thread = 0; thread < THREADS; thread++) {
                Path file = folder.resolve(thread + ".db");
                runs.add(threads.submit(() -> runSeeds(file, next, first + count)));
            }
            for (Future<?> run : runs) {
                run.get();
            }
        } finally {
            threads.shutdownNow();
        }
        List<Object> missing = count >= USUAL_SEEDS ? neverCameAbout() : List.of();
        if (!failures.isEmpty() || !missing.isEmpty()) {
            throw new AssertionError("Never came about: " + missing + ". " + report(count));
        }
    }

    @Test
    void aSeedReplaysExactlyWhateverRanBeforeIt() {
        Timeline time = new Timeline();
        try (SimulatedLog log = new SimulatedLog();
                Stored stored = new Stored(folder.resolve("bot.db"), time)) {
            List<String> first = trace(Scenario.run(time, stored, 13));

            assertThat(trace(Scenario.run(time, stored, 7))).isNotEmpty().isNotEqualTo(first);
            assertThat(trace(Scenario.run(time, stored, 13))).isEqualTo(first);
            assertThat(log.drain()).isEmpty();
        }
    }

    private void runSeeds(Path file, AtomicLong next, long end) {
        Timeline time = new Timeline();
        try (SimulatedLog log = new SimulatedLog();
                Stored stored = new Stored(file, time)) {
            for (long seed = next.getAndIncrement();
                    seed < end && !Thread.interrupted();
                    seed = next.getAndIncrement()) {
                try {
                    World world = Scenario.run(time, stored, seed);
                    note(seed, Invariants.brokenIn(world));
                    noteWhatHappened(world);
                    if (Long.getLong("seed") != null) {
                        world.faults.all().filter(fault -> !fault.isResume()).forEach(System.out::println);
                        trace(world).forEach(System.out::println);
                    }
                } catch (AssertionError | RuntimeException e) {
                    note(seed, Map.of("the simulation runs", e + " " + SimulatedLog.origin(e)));
                }
                List<String> errors = log.drain();
                if (!errors.isEmpty()) {
                    note(seed, Map.of("no error is logged", errors.get(0)));
                }
            }
        }
    }

    private synchronized void note(long seed, Map<String, String> broken) {
        broken.forEach((invariant, evidence) ->
                failures.computeIfAbsent(invariant, none -> new TreeMap<>()).put(seed, evidence));
    }

    private void noteWhatHappened(World world) {
        happened.addAll(world.happened);
        happened.addAll(world.stored.rows("SELECT cause FROM games WHERE cause IS NOT NULL", row -> row.getString(1)));
        happened.addAll(world.stored.rows("SELECT kind FROM notices WHERE message_id <> 0", row -> row.getString(1)));
    }

    private List<Object> neverCameAbout() {
        List<Object> missing = new ArrayList<>(NOTICES);
        EnumSet.complementOf(EnumSet.of(Ending.Cause.FAULT)).forEach(cause -> missing.add(cause.id()));
        Stream.of(Fault.values(), Fate.values(), Incident.values()).forEach(kinds -> missing.addAll(List.of(kinds)));
        missing.removeAll(happened);
        return missing;
    }

    private String report(long count) {
        long failed = failures.values().stream()
                .flatMap(bySeed -> bySeed.keySet().stream())
                .distinct()
                .count();
        StringBuilder report = new StringBuilder(failed + " of " + count + " seeds failed. Replay one with -Dseed=N.");
        failures.forEach((invariant, bySeed) -> report.append("%n%5d: %s %s"
                .formatted(
                        bySeed.size(),
                        invariant,
                        bySeed.keySet().stream().limit(5).toList())));
        failures.forEach(
                (invariant, bySeed) -> report.append("%n%s, seed %s".formatted(invariant, bySeed.firstEntry())));
        return report.toString();
    }

    /** An exhibition says how long its searches really took, which is left out. */
    private static List<String> trace(World world) {
        return world.network.exchanges.stream()
                .map(request -> request + " | " + Bodies.text(request.body).replace('\n', ' '))
                .map(line -> line.replaceAll("Positions searched.*", ""))
                .toList();
    }
}
