package tictactoe.game;

import java.time.Instant;
import java.util.List;

/**
 * The spans of time in which a click could get through to a guild's games. Whatever lies between two is a cut, and so
 * is the time since the last, until a sign of life shows otherwise.
 *
 * @param spans oldest first
 */
public record Availability(List<Span> spans) {
    /** {@code afterRestart} marks the first span of a process. */
    public record Span(Instant from, Instant to, boolean afterRestart) {
        public Span until(Instant end) {
            return new Span(from, end.isBefore(from) ? from : end, afterRestart);
        }
    }
}
