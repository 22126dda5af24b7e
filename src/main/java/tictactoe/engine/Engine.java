package tictactoe.engine;

import java.util.random.RandomGenerator;
import tictactoe.rules.Position;

/** A way of choosing moves. Engines are safe to share between threads. */
public interface Engine {
    /** The moves that this engine would choose among, in a position that is not over. */
    Shortlist consider(Position position);

    default Decision decide(Position position, RandomGenerator random) {
        return consider(position).draw(random);
    }
}
