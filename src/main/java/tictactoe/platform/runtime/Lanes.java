package tictactoe.platform.runtime;

import java.time.Duration;

/** Runs each channel's tasks one at a time and in order, so that what belongs to a channel needs no lock. */
public interface Lanes {
    /** Tasks that come while the bot is stopping are dropped. Whatever must not be lost is in the database. */
    void run(long channel, Runnable task);

    void runLater(long channel, Duration delay, Runnable task);
}
