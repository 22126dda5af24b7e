package tictactoe.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a tournament's members and Discord have met with, against the targets. */
final class TournamentTally {
    /** Discord publishes only its 50 a second in all. This is the usual limit of a channel, and the stricter. */
    private static final int MOST_IN_A_WINDOW = 5;

    private static final Duration WINDOW = Duration.ofSeconds(5);

    enum Measure {
        MOVE("Click to board", 99, 250),
        PAIRING("Asking to being paired", 100, 2000),
        STALE("Age of the standings", 100, 10_000);

        private final String label;
        private final int percentile;
        private final int targetMillis;

        Measure(String label, int percentile, int targetMillis) {
            this.label = label;
            this.percentile = percentile;
            this.targetMillis = targetMillis;
        }
    }

    enum Request {
        CALLBACK("Callbacks (exempt)"),
        BY_INTERACTION_TOKEN("Edits by token (exempt)"),
        BY_BOT_TOKEN("Channel posts and edits");

        private final String label;

        Request(String label) {
            this.label = label;
        }
    }

    private final Map<Measure, List<Duration>> times = new EnumMap<>(Measure.class);
    private final Map<Request, List<Long>> requests = new EnumMap<>(Request.class);
    private boolean measuring;
    private int failures;

    synchronized void setMeasuring(boolean now) {
        measuring = now;
    }

    synchronized void add(Measure measure, Duration time) {
        if (measuring) {
            timesOf(measure).add(time);
        }
    }

    synchronized void count(Request kind) {
        if (measuring) {
            momentsOf(kind).add(System.nanoTime());
        }
    }

    /** One in the warm-up counts too, since it takes members out of the tournament. */
    synchronized void failed(Throwable cause) {
        if (failures++ == 0) {
            System.err.println("The first failure: " + cause);
        }
    }

    synchronized boolean meetsTarget() {
        return failures == 0
                && busiestWindow(Request.BY_BOT_TOKEN) <= MOST_IN_A_WINDOW
                && Stream.of(Measure.values())
                        .allMatch(measure -> millis(measure, measure.percentile) < measure.targetMillis);
    }

    @Override
    public synchronized String toString() {
        return String.format(
                        Locale.ROOT,
                        "%-26s%9s%9s%9s%9s  %s%n",
                        "Milliseconds",
                        "samples",
                        "p50",
                        "p99",
                        "p100",
                        "target")
                + Stream.of(Measure.values()).map(this::row).collect(Collectors.joining())
                + String.format(Locale.ROOT, "%n%-26s%9s%18s%n", "Requests", "in all", "most in 5 s")
                + Stream.of(Request.values()).map(this::row).collect(Collectors.joining())
                + String.format(Locale.ROOT, "%nFailures: %d%n", failures);
    }

    private String row(Measure measure) {
        return String.format(
                Locale.ROOT,
                "%-26s%,9d%,9.0f%,9.0f%,9.0f  p%d under %,d%n",
                measure.label,
                timesOf(measure).size(),
                millis(measure, 50),
                millis(measure, 99),
                millis(measure, 100),
                measure.percentile,
                measure.targetMillis);
    }

    private String row(Request kind) {
        return String.format(
                Locale.ROOT,
                "%-26s%,9d%,18d%s%n",
                kind.label,
                momentsOf(kind).size(),
                busiestWindow(kind),
                kind == Request.BY_BOT_TOKEN ? "  limit: " + MOST_IN_A_WINDOW : "");
    }

    private double millis(Measure measure, int percentile) {
        List<Duration> sorted = timesOf(measure).stream().sorted().toList();
        int rank = (int) Math.ceil(sorted.size() * percentile / 100.0);
        return rank == 0 ? Double.NaN : sorted.get(rank - 1).toNanos() / 1e6;
    }

    private int busiestWindow(Request kind) {
        List<Long> moments = momentsOf(kind);
        int most = 0;
        int first = 0;
        for (int last = 0; last < moments.size(); last++) {
            while (moments.get(last) - moments.get(first) >= WINDOW.toNanos()) {
                first++;
            }
            most = Math.max(most, last - first + 1);
        }
        return most;
    }

    private List<Duration> timesOf(Measure measure) {
        return times.computeIfAbsent(measure, none -> new ArrayList<>());
    }

    private List<Long> momentsOf(Request kind) {
        return requests.computeIfAbsent(kind, none -> new ArrayList<>());
    }
}
