package tictactoe.engine.mcts;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.rules.Position;
import tictactoe.rules.UltimatePosition;

/** Tree search on Ultimate, guided by a value network, until its budget runs out or the position is proved. */
record Mcts(TreePool trees, Budget budget) implements Engine {
    /** Fitted to what positions went on to score in its own games. */
    private static final double STRETCH = 0.4;
    /** Only a proof is certain. */
    private static final double LEAST_DOUBT = 0.01;

    @Override
    public Shortlist consider(Position position) {
        return search(position, new SplittableRandom(position.hashCode()));
    }

    @Override
    public Decision decide(Position position, RandomGenerator random) {
        return search(position, random).draw(random);
    }

    private Shortlist search(Position position, RandomGenerator random) {
        Shortlist found = trees.withTree(tree -> tree.search((UltimatePosition) position, budget, random));
        return new Shortlist(
                found.cells(), found.reason(), found.value().map(Mcts::calibrated), found.positions(), found.scores());
    }

    /** A search averages over weaker moves too, so it understates a lead, and a large one most. */
    static Value calibrated(Value value) {
        if (value instanceof Value.Exact) {
            return value;
        }
        double logOdds = Math.log(value.share() / (1 - value.share()));
        double share = 1 / (1 + Math.exp(-logOdds * (1 + STRETCH * logOdds * logOdds)));
        return new Value.Estimate(Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, share)));
    }
}
