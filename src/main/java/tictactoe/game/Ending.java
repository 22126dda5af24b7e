package tictactoe.game;

import java.time.Instant;
import java.util.Optional;
import tictactoe.common.Named;
import tictactoe.rules.Mark;

/**
 * How a game ended.
 *
 * @param side who brought it about: the winner on the board, or the one who left or ran out of time
 */
public record Ending(Cause cause, Mark side, Instant at, Rematch rematch) {
    public enum Cause implements Named {
        LINE,
        DRAW,
        RESIGNED,
        TIMED_OUT,
        ABORTED,
        /** Time ran out before both sides had moved. */
        ABANDONED,
        /** Time ran out against the bot, on a clock that its player had not chosen. It can be resumed. */
        PUT_ASIDE,
        VOIDED,
        /** Called off because the bot itself broke down. */
        FAULT;

        public Optional<Mark> winner(Mark side) {
            return switch (this) {
                case LINE -> Optional.of(side);
                case RESIGNED, TIMED_OUT -> Optional.of(side.opponent());
                case DRAW, ABORTED, ABANDONED, PUT_ASIDE, VOIDED, FAULT -> Optional.empty();
            };
        }

        /** Whether a player left, or ran out of time, before both had moved. */
        public boolean isEarlyLeave() {
            return this == ABORTED || this == ABANDONED;
        }

        /** Whether a game that ended so has a result to record. */
        public boolean counts() {
            return this == DRAW || winner(Mark.X).isPresent();
        }
    }

    public enum Rematch implements Named {
        OPEN,
        ASKED_BY_X,
        ASKED_BY_O,
        /** Of a game that was put aside, this means that it has been resumed. */
        STARTED;

        static Rematch askedBy(Mark mark) {
            return mark == Mark.X ? ASKED_BY_X : ASKED_BY_O;
        }

        public Optional<Mark> asker() {
            return switch (this) {
                case ASKED_BY_X -> Optional.of(Mark.X);
                case ASKED_BY_O -> Optional.of(Mark.O);
                case OPEN, STARTED -> Optional.empty();
            };
        }
    }

    public Optional<Mark> winner() {
        return cause.winner(side);
    }

    public boolean counts() {
        return cause.counts();
    }

    Ending with(Rematch next) {
        return new Ending(cause, side, at, next);
    }
}
