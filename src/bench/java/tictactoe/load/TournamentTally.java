package tictactoe.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a tournament's members and Discord have met with, against the targets. */
final class TournamentTally {
    static final int TENTHS = 10;

    /** Discord publishes only its 50 a second in all. This is the usual limit of a channel, and the stricter. */
    private static final int MOST_IN_A_WINDOW = 5;

    private static final Duration WINDOW = Duration.ofSeconds(5);

    private static final double MOST_GROWTH = 1.25;
    /** With fewer, a tenth's figure is mostly noise. */
    private static final int FEWEST_GAMES_IN_A_TENTH = 100;

    /** The games ended and the bot's CPU time, since its start. */
    private record Progress(int games, Duration cpu) {}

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
    private final List<Progress> progress = new ArrayList<>();
    private int games;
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

    synchronized void gameEnded() {
        games++;
    }

    /** For the start of the measured time, and the end of each tenth of it. */
    synchronized void noteCpu(Duration cpu) {
        progress.add(new Progress(games, cpu));
    }

    /** One in the warm-up counts too, since it takes members out of the tournament. */
    synchronized void failed(Throwable cause) {
        if (failures++ == 0) {
            System.err.println("The first failure: " + cause);
        }
    }

    synchronized boolean meetsTarget() {
        return failures == 0
                && (gamesIn(1) < FEWEST_GAMES_IN_A_TENTH || growth() <= MOST_GROWTH)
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
                + String.format(
                        Locale.ROOT, "%n%-26s%9s%9s%18s%n", "Tenth of the time", "before", "games", "CPU ms a game")
                + IntStream.rangeClosed(1, TENTHS).mapToObj(this::tenthRow).collect(Collectors.joining())
                + String.format(Locale.ROOT, "The last over the first: %.2f  limit: %.2f%n", growth(), MOST_GROWTH)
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

    private String tenthRow(int tenth) {
        return String.format(
                Locale.ROOT,
                "%-26d%,9d%,9d%18.1f%n",
                tenth,
                progress.get(tenth - 1).games(),
                gamesIn(tenth),
                cpuMillisPerGame(tenth));
    }

    private int gamesIn(int tenth) {
        return progress.get(tenth).games() - progress.get(tenth - 1).games();
    }

    private double cpuMillisPerGame(int tenth) {
        return progress.get(tenth).cpu().minus(progress.get(tenth - 1).cpu()).toNanos() / 1e6 / gamesIn(tenth);
    }

    private double growth() {
        return cpuMillisPerGame(TENTHS) / cpuMillisPerGame(1);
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
