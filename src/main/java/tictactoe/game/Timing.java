package tictactoe.game;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * The moment of a transition, and the time that members are given from then on.
 *
 * @param clockChosen whether the time for a move is the match's own, and not the guild's
 */
public record Timing(Instant now, Duration moveTimeout, Duration challengeTimeout, boolean clockChosen) {

    /** The bot has no clock to lose on: past this time, the sweep sees to it that a search is running. */
    private static final Duration SEARCH_CHECK = Duration.ofSeconds(3);

    public Timing(Instant now, Duration moveTimeout, Duration challengeTimeout) {
        this(now, moveTimeout, challengeTimeout, false);
    }

    Countdown countdownFor(Seat seat) {
        return Countdown.start(now, seat instanceof Seat.Bot ? SEARCH_CHECK : moveTimeout);
    }

    /** Whoever may take a day over a move may take as long to answer a challenge or a rematch offer. */
    public Timing under(Terms terms) {
        return terms.clock()
                .map(clock -> new Timing(now, clock, Collections.max(List.of(clock, challengeTimeout)), true))
                .orElse(this);
    }

    /** Whether a move may take so long that the players need never be there together. */
    public boolean isSlow() {
        return moveTimeout.compareTo(MoveClock.HOUR.length()) >= 0;
    }
}
