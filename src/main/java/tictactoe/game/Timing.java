package tictactoe.game;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The moment of a transition, and the time that members are given from then on. */
public record Timing(Instant now, Duration moveTimeout, Duration challengeTimeout) {
    /** Half of the shortest clock that is long enough for a reminder. */
    public static final Duration EARLIEST_REMINDER = Duration.ofSeconds(20);

    private static final Duration LATEST_REMINDER = Duration.ofMinutes(2);

    /** The bot has no clock to lose on: past this time, the sweep sees to it that a search is running. */
    private static final Duration SEARCH_CHECK = Duration.ofSeconds(3);

    Countdown countdownFor(Seat seat) {
        return Countdown.start(now, seat instanceof Seat.Bot ? SEARCH_CHECK : moveTimeout);
    }

    public Timing under(Terms terms) {
        return new Timing(now, terms.clock().orElse(moveTimeout), challengeTimeout);
    }

    /** How far into a turn its player is reminded, if the clock leaves time for that. */
    public Optional<Duration> reminderAfter() {
        return Optional.of(Collections.min(List.of(moveTimeout.dividedBy(2), LATEST_REMINDER)))
                .filter(wait -> wait.compareTo(EARLIEST_REMINDER) >= 0);
    }
}
