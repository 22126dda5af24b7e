package tictactoe.game;

import java.util.Optional;
import tictactoe.engine.Decision;
import tictactoe.engine.Reason;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.Level;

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
     * @param winIn as in that move's {@link Decision}
     */
    record Bot(BotChoice botChoice, Optional<Level> easiest, boolean assisted, Optional<Reason> reason, int winIn)
            implements Seat {
        public static Bot at(BotChoice botChoice) {
            return new Bot(
                    botChoice,
                    botChoice instanceof Level level ? Optional.of(level) : Optional.empty(),
                    false,
                    Optional.empty(),
                    0);
        }

        Bot switchedTo(Level next, boolean hasMoved) {
            return new Bot(next, easiest.map(level -> hasMoved ? level : next), assisted, reason, winIn);
        }

        Bot moved(Decision move) {
            return new Bot(
                    botChoice,
                    easiest.map(level -> botChoice instanceof Level now && now.compareTo(level) < 0 ? now : level),
                    assisted,
                    Optional.of(move.reason()),
                    move.winIn());
        }

        Bot hinted() {
            return new Bot(botChoice, easiest, true, reason, winIn);
        }

        Bot undone() {
            return new Bot(botChoice, easiest, true, Optional.empty(), 0);
        }
    }
}
