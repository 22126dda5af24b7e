package tictactoe.lineup;

import java.util.Optional;
import tictactoe.common.Named;
import tictactoe.rules.Variant;

/** What the bot plays as: a rung, by its number or its level, or one engine by name. */
public sealed interface BotChoice extends Named permits Level, Rung, EngineName {
    /** Every level plays every board; an engine may not. */
    default boolean plays(Variant variant) {
        return true;
    }

    static Optional<BotChoice> find(String id) {
        return Named.find(Level.class, id).<BotChoice>map(level -> level).or(() -> Named.find(EngineName.class, id));
    }
}
