package tictactoe.platform.runtime;

import java.time.Clock;
import java.time.Instant;

/**
 * The time, for two purposes.
 *
 * @param stored gives the times that are stored and shown, and may be made to jump
 * @param machine measures short gaps, such as those between two frames or two requests
 */
public record Clocks(Clock stored, Clock machine) {
    /** To the millisecond, as the database keeps it. */
    public Instant now() {
        return Instant.ofEpochMilli(stored.millis());
    }
}
