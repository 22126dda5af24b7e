package tictactoe.paths;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What each path took in each setting. A setting's first round is cold, and the rest are warm. */
public final class Timings {
    /** What a path is held to. */
    public enum Kind {
        /** A member waits for it. */
        WAIT,
        /** A member has asked for an engine's work, or for thousands of rows to be erased. */
        WORK,
        /** A host waits for it. */
        HOST
    }

    static final int LIMIT_MILLIS = 100;

    private record Row(Kind kind, String path) {}

    /** By setting and then by round, the slowest of that round. */
    private final Map<Row, Map<String, TreeMap<Integer, Double>>> millis = new LinkedHashMap<>();

    private final List<String> settings = new ArrayList<>();
    private int round;

    void begin(String setting) {
        settings.add(setting);
    }

    public void inRound(int number) {
        round = number;
    }

    /** Notes the time since {@code start}, a reading of {@link System#nanoTime}. */
    public void since(long start, Kind kind, String path) {
        note(kind, path, (System.nanoTime() - start) / 1e6);
    }

    public void note(Kind kind, String path, double taken) {
        millis.computeIfAbsent(new Row(kind, path), row -> new HashMap<>())
                .computeIfAbsent(settings.get(settings.size() - 1), setting -> new TreeMap<>())
                .merge(round, taken, Math::max);
    }

    boolean hasPathStarting(String words) {
        return millis.keySet().stream().anyMatch(row -> (row.path() + " ").startsWith(words + " "));
    }

    List<String> overTheLimit() {
        return slowestFirst(Kind.WAIT).stream()
                .filter(row -> worst(row) > LIMIT_MILLIS)
                .map(Row::path)
                .toList();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Kind kind : Kind.values()) {
            text.append(String.format(Locale.ROOT, "%n%-52s", kind + ", in ms, cold/warm"));
            settings.forEach(setting -> text.append(String.format(Locale.ROOT, "%22s", setting)));
            for (Row row : slowestFirst(kind)) {
                text.append(String.format(Locale.ROOT, "%n%-52s", row.path()));
                settings.forEach(setting -> text.append(String.format(Locale.ROOT, "%22s", cell(row, setting))));
            }
            text.append(System.lineSeparator());
        }
        return text.toString();
    }

    private List<Row> slowestFirst(Kind kind) {
        return millis.keySet().stream()
                .filter(row -> row.kind() == kind)
                .sorted(Comparator.comparingDouble(this::worst).reversed())
                .toList();
    }

    private double worst(Row row) {
        return settings.stream()
                .flatMap(setting -> coldAndWarm(row, setting).stream())
                .max(Double::compare)
                .orElseThrow();
    }

    private String cell(Row row, String setting) {
        return coldAndWarm(row, setting).stream()
                .map(each -> Long.toString(Math.round(each)))
                .collect(Collectors.joining("/"));
    }

    /** The first time, and the median of any others. */
    private List<Double> coldAndWarm(Row row, String setting) {
        List<Double> rounds = List.copyOf(
                millis.get(row).getOrDefault(setting, new TreeMap<>()).values());
        if (rounds.size() < 2) {
            return rounds;
        }
        List<Double> warm = rounds.stream().skip(1).sorted().toList();
        return List.of(rounds.get(0), warm.get(warm.size() / 2));
    }
}
