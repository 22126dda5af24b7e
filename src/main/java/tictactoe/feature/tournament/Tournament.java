package tictactoe.feature.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import tictactoe.common.Availability;
import tictactoe.common.Named;
import tictactoe.common.Venue;
import tictactoe.game.Countdown;
import tictactoe.game.MoveClock;
import tictactoe.game.Terms;
import tictactoe.rules.Variant;

/**
 * An arena in one channel.
 *
 * @param id that of the interaction that opened it, unless it had a sign-up
 * @param opener 0 once they have asked to be forgotten
 * @param closesAt after which no game starts
 * @param countsUntil when the games in play then run out of time, as the standings say it. A cut puts it off.
 */
record Tournament(long id, Venue venue, long opener, Plan plan, Instant closesAt, Instant countsUntil, Phase phase) {
    static final Variant USUAL_BOARD = Variant.VANISHING;
    static final MoveClock USUAL_CLOCK = MoveClock.MINUTE;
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

    /** It has its whole length, however late it starts. */
    static Tournament open(long id, Venue venue, long opener, Plan plan, Instant now) {
        Instant closesAt = now.plus(plan.length());
        return new Tournament(id, venue, opener, plan, closesAt, closesAt.plus(LAST_GAMES), Phase.OPEN);
    }

    boolean isOpenAt(Instant now) {
        return phase == Phase.OPEN && now.isBefore(closesAt);
    }

    Terms terms() {
        return new Terms(Optional.of(plan.clock()), true, Optional.of(id));
    }

    Tournament closedAt(Instant now) {
        return isOpenAt(now) ? with(now, now.plus(LAST_GAMES), Phase.CLOSED) : this;
    }

    /** This with the time applied. The last games' minutes run as a move's clock does, and so stand still in a cut. */
    Tournament at(Instant now, boolean gamesInPlay, Availability availability) {
        if (phase == Phase.OVER || isOpenAt(now)) {
            return this;
        }
        Optional<Countdown> left = Countdown.start(closesAt, LAST_GAMES).through(availability, LAST_GAMES);
        if (!gamesInPlay || left.isEmpty()) {
            return over();
        }
        Countdown shown = new Countdown(closesAt, countsUntil).correctedTo(left.get());
        return with(closesAt, shown.deadline(), Phase.CLOSED);
    }

    Tournament over() {
        return with(closesAt, countsUntil, Phase.OVER);
    }

    private Tournament with(Instant close, Instant until, Phase next) {
        return new Tournament(id, venue, opener, plan, close, until, next);
    }
}
