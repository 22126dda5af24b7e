package tictactoe.game;

import java.util.Optional;
import tictactoe.engine.Level;
import tictactoe.engine.Reason;

/** Who plays one side. */
public sealed interface Seat {
    record Member(long id) implements Seat {}

    /**
     * The bot, as one game has it.
     *
     * @param easiest the easiest level that the game has been set to
     * @param reason why the bot made its latest move
     */
    record Bot(Level level, Level easiest, Optional<Reason> reason) implements Seat {
        public static Bot at(Level level) {
            return new Bot(level, level, Optional.empty());
        }

        Bot switchedTo(Level next) {
            return new Bot(next, next.compareTo(easiest) < 0 ? next : easiest, reason);
        }

        Bot because(Reason why) {
            return new Bot(level, easiest, Optional.of(why));
        }
    }
}
