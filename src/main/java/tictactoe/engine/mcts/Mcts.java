package tictactoe.engine.mcts;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Position;
import tictactoe.rules.UltimatePosition;

/** Tree search on Ultimate, guided by a value network, until its budget runs out or the position is proved. */
public record Mcts(TreePool trees, Budget budget) implements Engine {
    @Override
    public Shortlist consider(Position position) {
        return search(position, new SplittableRandom(position.hashCode()));
    }

    @Override
    public Decision decide(Position position, RandomGenerator random) {
        return search(position, random).draw(random);
    }

    private Shortlist search(Position position, RandomGenerator random) {
        return trees.withTree(tree -> tree.search((UltimatePosition) position, budget, random));
    }
}
