package tictactoe.game;

import java.time.Instant;
import java.util.Optional;
import tictactoe.common.Availability;
import tictactoe.common.Result;
import tictactoe.rules.Variant;

/** What a match holds: first perhaps a challenge, then a game. */
public sealed interface Stage permits Challenge, Game {
    Variant variant();

    boolean isLive();

    Countdown countdown();

    /** Whether something lapses when its countdown does. */
    default boolean isTimed() {
        return isLive();
    }

    /** When a live stage needs attention if nobody acts. */
    default Instant deadline() {
        return countdown().deadline();
    }

    /**
     * This stage with its clock applied: ended if its time has run out, and else with a deadline that is true.
     *
     * @param shownAt when the present turn was first known to show, if it has been
     */
    Stage withClockApplied(Timing timing, Availability availability, Optional<Instant> shownAt);

    /**
     * A member walks away.
     *
     * @param acceptsLoss whether they did so knowing that it costs the game
     */
    Result<Stage> leave(long member, boolean acceptsLoss, Instant now);

    /** What to tell a member who acts on it once it is no longer live. */
    default GameRefusal whyOver() {
        return GameRefusal.ALREADY_OVER;
    }

    /** Ended from outside, with no result. */
    Stage voided(Instant now);

    /** Ended by a fault of the bot's own, with no result. */
    default Stage failed(Instant now) {
        return voided(now);
    }
}
