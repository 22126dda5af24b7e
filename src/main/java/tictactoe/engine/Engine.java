package tictactoe.engine;

import java.util.Optional;
import java.util.random.RandomGenerator;
import tictactoe.rules.Position;

/** A way of choosing moves. Engines are safe to share between threads. */
public interface Engine {
    /** The moves that this engine would choose among, in a position that is not over. */
    Shortlist consider(Position position);

    /** What any position is worth to the side to move, if this engine can say. */
    default Optional<Value> value(Position position) {
        return position.isOver()
                ? Optional.of(Value.Exact.atEnd(position))
                : consider(position).value();
    }

    default Decision decide(Position position, RandomGenerator random) {
        return consider(position).draw(random);
    }
}
