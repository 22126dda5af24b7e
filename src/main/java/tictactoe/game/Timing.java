package tictactoe.game;

import java.time.Duration;
import java.time.Instant;

/** The moment of a transition, and the time that members are given from then on. */
public record Timing(Instant now, Duration moveTimeout, Duration challengeTimeout) {
    /** The bot has no clock to lose on: its deadline is when a search that got lost is run again. */
    private static final Duration SEARCH_RETRY = Duration.ofSeconds(3);

    Instant deadlineFor(Seat seat) {
        return now.plus(seat instanceof Seat.Bot ? SEARCH_RETRY : moveTimeout);
    }
}
