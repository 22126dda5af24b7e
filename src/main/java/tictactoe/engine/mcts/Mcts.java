package tictactoe.engine.mcts;

import java.time.Duration;
import java.util.random.RandomGenerator;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Position;
import tictactoe.rules.UltimatePosition;

/** Monte Carlo tree search on Ultimate, until its time or its playouts run out or the position is proved. */
public record Mcts(TreePool trees, Duration time, int playouts) implements Engine {
    @Override
    public Shortlist consider(Position position) {
        return search(position, position.hashCode());
    }

    @Override
    public Decision decide(Position position, RandomGenerator random) {
        return search(position, random.nextLong()).draw(random);
    }

    private Shortlist search(Position position, long seed) {
        return trees.withTree(tree -> tree.search((UltimatePosition) position, time, playouts, seed));
    }
}
