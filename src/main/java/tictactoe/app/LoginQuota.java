package tictactoe.app;

import java.time.Duration;

/** How many gateway sessions may still be opened, and how soon Discord counts afresh. */
record LoginQuota(int remaining, Duration resetAfter) {
    private static final int LOW = 50;

    /** Kept back for other processes, and for a host who needs to start one by hand. */
    private static final int RESERVE = 10;

    /** Nothing while plenty are left. After that, what is left is spread over the time until the reset. */
    Duration pauseBefore(int sessions) {
        if (remaining - sessions >= LOW) {
            return Duration.ZERO;
        }
        return resetAfter.dividedBy(Math.max(1, (remaining - RESERVE) / sessions));
    }
}
