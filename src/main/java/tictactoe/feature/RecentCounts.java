package tictactoe.feature;

import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.ToIntBiFunction;
import tictactoe.platform.runtime.Caches;

/**
 * Counts a table's members above some merit. Far down a large table that is slow, so there the results are kept for a
 * minute, and a later count goes on from the nearest.
 */
public final class RecentCounts {
    /** Up to here every place is counted afresh. */
    static final int ALWAYS_FRESH = 10_000;

    private final Map<Object, NavigableMap<Long, Integer>> byTable;

    public RecentCounts(Clock clock) {
        byTable = Caches.expiring(1000, Duration.ofMinutes(1), clock);
    }

    /** For when a table has lost more than a few. */
    public void forget() {
        byTable.clear();
    }

    /** {@code between} counts those above its first merit, up to and with its second. */
    int above(Object table, long merit, ToIntBiFunction<Long, Long> between) {
        NavigableMap<Long, Integer> known =
                byTable.computeIfAbsent(table, any -> new ConcurrentSkipListMap<>(Map.of(Long.MAX_VALUE, 0)));
        Map.Entry<Long, Integer> nearest = known.ceilingEntry(merit);
        int count = nearest.getValue() + (nearest.getKey() == merit ? 0 : between.applyAsInt(merit, nearest.getKey()));
        if (count > ALWAYS_FRESH) {
            known.put(merit, count);
        }
        return count;
    }
}
