package tictactoe.engine.solver;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Position;

/** Keeps every answer of an engine, for a board that has only some thousands of positions. */
final class Remembering implements Engine {
    private final Map<Position, Shortlist> answers = new ConcurrentHashMap<>();
    private final Engine engine;

    /** The engine is given the remembering one, to ask about later positions. */
    Remembering(UnaryOperator<Engine> engine) {
        this.engine = engine.apply(this);
    }

    @Override
    public Shortlist consider(Position position) {
        Shortlist known = answers.get(position);
        if (known == null) {
            known = engine.consider(position);
            answers.put(position, known);
        }
        return known;
    }
}
