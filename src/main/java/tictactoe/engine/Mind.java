package tictactoe.engine;

import java.util.Optional;
import tictactoe.rules.Named;

/** What the bot plays as: a level, or one engine by name. */
public sealed interface Mind extends Named permits Level, EngineName {
    static Optional<Mind> find(String id) {
        return Named.find(Level.class, id).<Mind>map(level -> level).or(() -> Named.find(EngineName.class, id));
    }
}
