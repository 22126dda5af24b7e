package tictactoe.game;

import java.util.Optional;
import tictactoe.engine.Level;
import tictactoe.engine.Mind;
import tictactoe.engine.Reason;

/** Who plays one side. */
public sealed interface Seat {
    record Member(long id) implements Seat {}

    /** A member who asked to be forgotten. */
    record Erased() implements Seat {}

    /**
     * The bot, as one game has it.
     *
     * @param easiest the easiest level at which it has moved, or before that its level; empty if it began as a named engine
     * @param assisted whether its opponent has used Hint or Undo
     * @param reason why it made its latest move, unless Undo has gone back past that
     */
    record Bot(Mind mind, Optional<Level> easiest, boolean assisted, Optional<Reason> reason) implements Seat {
        public static Bot at(Mind mind) {
            return new Bot(
                    mind, mind instanceof Level level ? Optional.of(level) : Optional.empty(), false, Optional.empty());
        }

        Bot switchedTo(Level next, boolean hasMoved) {
            return new Bot(next, easiest.map(level -> hasMoved ? level : next), assisted, reason);
        }

        Bot moved(Reason why) {
            return new Bot(
                    mind,
                    easiest.map(level -> mind instanceof Level now && now.compareTo(level) < 0 ? now : level),
                    assisted,
                    Optional.of(why));
        }

        Bot hinted() {
            return new Bot(mind, easiest, true, reason);
        }

        Bot undone() {
            return new Bot(mind, easiest, true, Optional.empty());
        }
    }
}
