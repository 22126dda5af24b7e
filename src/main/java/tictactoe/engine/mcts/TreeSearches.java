package tictactoe.engine.mcts;

import java.time.Duration;
import tictactoe.engine.Engine;
import tictactoe.engine.rival.Sight;

/** The engines that search a tree of Ultimate. Those of one instance share its trees. */
public final class TreeSearches {
    private final TreePool trees = new TreePool();

    /** As strong as the time allows, but it plays no move after fewer steps than these. */
    public Engine strongest(Duration time, int fewestSteps) {
        return new Mcts(trees, Budget.of(time).atLeast(fewestSteps));
    }

    /** Stops after so many steps, and leaves nothing to chance. */
    public Engine limited(Duration time, int steps) {
        return new Mcts(trees, new Budget(time, steps, 0));
    }

    /** Its reach is plies up to two, and beyond that steps of the search. */
    public Sight sight() {
        return new TreeSight(trees.network());
    }
}
