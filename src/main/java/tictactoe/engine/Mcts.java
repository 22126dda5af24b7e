package tictactoe.engine;

import java.time.Duration;
import java.util.random.RandomGenerator;
import tictactoe.rules.Position;
import tictactoe.rules.UltimatePosition;

/** Monte Carlo tree search on Ultimate, until its time or its playouts run out or the position is proved. */
record Mcts(Forest forest, Duration time, int playouts) implements Engine {
    @Override
    public Shortlist consider(Position position) {
        return search(position, position.hashCode());
    }

    @Override
    public Decision decide(Position position, RandomGenerator random) {
        return search(position, random.nextLong()).draw(random);
    }

    private Shortlist search(Position position, long seed) {
        return forest.withTree(tree -> tree.search((UltimatePosition) position, time, playouts, seed));
    }
}
