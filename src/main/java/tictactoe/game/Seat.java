package tictactoe.game;

import java.util.Optional;
import tictactoe.engine.Decision;
import tictactoe.engine.Reason;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.Variant;

/** Who plays one side. */
public sealed interface Seat {
    record Member(long id) implements Seat {}

    /** A member who asked to be forgotten. */
    record Erased() implements Seat {}

    /**
     * The bot, as one game has it.
     *
     * @param botChoice a rung or an engine, never a level
     * @param easiest the lowest rung that has moved, or before that its rung; empty if it began as a named engine
     * @param assisted whether its opponent has used Hint or Undo
     * @param reason why it made its latest move, unless Undo has gone back past that
     * @param winIn as in that move's {@link Decision}
     */
    record Bot(BotChoice botChoice, Optional<Rung> easiest, boolean assisted, Optional<Reason> reason, int winIn)
            implements Seat {
        /** A level is seated as the rung of that name on this board. */
        public static Bot at(BotChoice choice, Variant board) {
            BotChoice seated = choice instanceof Level level ? Rung.of(level, board) : choice;
            return new Bot(
                    seated,
                    seated instanceof Rung rung ? Optional.of(rung) : Optional.empty(),
                    false,
                    Optional.empty(),
                    0);
        }

        /** Empty for a named engine. */
        public Optional<Rung> rung() {
            return botChoice instanceof Rung rung ? Optional.of(rung) : Optional.empty();
        }

        Bot switchedTo(Rung next, boolean hasMoved) {
            return new Bot(next, easiest.map(lowest -> hasMoved ? lowest : next), assisted, reason, winIn);
        }

        Bot moved(Decision move) {
            return new Bot(
                    botChoice,
                    easiest.map(
                            lowest -> botChoice instanceof Rung now && now.number() < lowest.number() ? now : lowest),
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
