package tictactoe.game;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tictactoe.common.Availability;

/**
 * A clock as a message shows it. It runs only while a click could get through, so it may end later than it says.
 *
 * @param since the cuts before this moment are already allowed for
 */
public record Countdown(Instant since, Instant deadline) {
    /** A clock that is out by no more than this is not worth an edit. */
    public static final Duration TOLERANCE = Duration.ofSeconds(3);

    private static final Duration LONG_CUT = Duration.ofMinutes(1);
    private static final Duration LEAST_AFTER_LONG_CUT = Duration.ofMinutes(5);

    public static Countdown start(Instant now, Duration length) {
        return new Countdown(now, now.plus(length));
    }

    /** The same clock with all of its time from a later moment. */
    Countdown startingAt(Instant start, Duration whole) {
        return start.isAfter(since) ? new Countdown(start, later(deadline, start.plus(whole))) : this;
    }

    /**
     * The clock as of the last sign of life, or empty if it had run out by then.
     *
     * @param whole the most time that a long cut can give back
     */
    public Optional<Countdown> through(Availability availability, Duration whole) {
        Duration least = Collections.min(List.of(whole, LEAST_AFTER_LONG_CUT));
        Duration left = Duration.between(since, deadline);
        Instant counted = since;
        Instant cutBegan = Instant.EPOCH;
        for (Availability.Span span : availability.spans()) {
            if (span.from().isAfter(counted)) {
                boolean longCut = span.afterRestart() || span.from().isAfter(cutBegan.plus(LONG_CUT));
                left = longCut ? Collections.max(List.of(left, least)) : left;
                counted = span.from();
            }
            if (!span.to().isBefore(counted.plus(left))) {
                return Optional.empty();
            }
            if (span.to().isAfter(counted)) {
                left = left.minus(Duration.between(counted, span.to()));
                counted = span.to();
            }
            cutBegan = span.to();
        }
        return Optional.of(start(counted, left));
    }

    /** The actual clock if this one is noticeably early, else this one. */
    public Countdown correctedTo(Countdown actual) {
        return actual.deadline.isAfter(deadline.plus(TOLERANCE)) ? actual : this;
    }

    private static Instant later(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }
}
