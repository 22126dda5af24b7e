package tictactoe.feature.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import tictactoe.common.Named;
import tictactoe.common.Venue;
import tictactoe.game.MoveClock;
import tictactoe.game.Terms;
import tictactoe.rules.Variant;

/**
 * An arena in one channel.
 *
 * @param id that of the interaction that opened it
 * @param opener 0 once they have asked to be forgotten
 * @param closesAt after which no game starts
 */
record Tournament(long id, Venue venue, long opener, Variant variant, Duration clock, Instant closesAt, Phase phase) {
    static final Variant USUAL_BOARD = Variant.VANISHING;
    static final MoveClock USUAL_CLOCK = MoveClock.HALF_MINUTE;
    static final int USUAL_MINUTES = 15;
    static final int MOST_MINUTES = 120;
    static final int MOST_ENTRANTS = 256;

    private static final Duration LAST_GAMES = Duration.ofMinutes(3);

    enum Phase implements Named {
        OPEN,
        /** Only the games in play are left. */
        CLOSED,
        OVER
    }

    boolean isOpenAt(Instant now) {
        return phase == Phase.OPEN && now.isBefore(closesAt);
    }

    /** A game that ends later scores nothing here. */
    Instant countsUntil() {
        return closesAt.plus(LAST_GAMES);
    }

    Terms terms() {
        return new Terms(Optional.of(clock), true, Optional.of(id));
    }

    Tournament closedAt(Instant now) {
        return isOpenAt(now) ? with(now, Phase.CLOSED) : this;
    }

    /** This with the time applied. */
    Tournament at(Instant now, boolean gamesInPlay) {
        if (phase == Phase.OVER || isOpenAt(now)) {
            return this;
        }
        return with(closesAt, gamesInPlay && now.isBefore(countsUntil()) ? Phase.CLOSED : Phase.OVER);
    }

    private Tournament with(Instant close, Phase next) {
        return new Tournament(id, venue, opener, variant, clock, close, next);
    }
}
