package tictactoe.load;

import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A trial's running totals at one moment.
 *
 * @param waits how long each move since the previous reading took, shortest first
 */
record Reading(
        long nanoTime,
        Duration cpu,
        long restCalls,
        List<Tally.Wait> waits,
        int failedGames,
        OptionalDouble peakMegabytes) {}
