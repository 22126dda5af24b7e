package tictactoe.lineup;

import java.util.List;
import java.util.Optional;

/** The names of four rungs on each board's ladder, easiest first. */
public enum Level implements BotChoice {
    EASY,
    MEDIUM,
    HARD,
    UNBEATABLE;

    /** The level so many steps harder, if there is one. */
    public Optional<Level> step(int by) {
        int index = List.of(values()).indexOf(this) + by;
        return index >= 0 && index < values().length ? Optional.of(values()[index]) : Optional.empty();
    }
}
