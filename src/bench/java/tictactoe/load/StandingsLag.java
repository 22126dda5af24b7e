package tictactoe.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tictactoe.standin.Message;

/** How far a tournament's standings are behind the results that its players have seen. */
final class StandingsLag {
    private static final Pattern LINE = Pattern.compile("<@(\\d+)> \\*\\*(\\d+)\\*\\*");
    private static final int SHOWN = 20;

    private record Total(long member, int points, long nanoTime) {}

    private final Message standings;
    private final Map<Long, Integer> points = new HashMap<>();
    private final List<Total> totals = new ArrayList<>();

    StandingsLag(Message standings) {
        this.standings = standings;
    }

    synchronized void scored(long member, int more) {
        totals.add(new Total(member, points.merge(member, more, Integer::sum), System.nanoTime()));
    }

    /** The age of the oldest result that would change the message, and has not. */
    synchronized Duration now() {
        Map<Long, Integer> shown = LINE.matcher(standings.text())
                .results()
                .collect(Collectors.toMap(line -> Long.valueOf(line.group(1)), line -> Integer.valueOf(line.group(2))));
        int lowest = shown.size() < SHOWN ? 0 : Collections.min(shown.values());
        return totals.stream()
                .filter(total -> total.points() > shown.getOrDefault(total.member(), lowest))
                .findFirst()
                .map(total -> Duration.ofNanos(System.nanoTime() - total.nanoTime()))
                .orElse(Duration.ZERO);
    }
}
