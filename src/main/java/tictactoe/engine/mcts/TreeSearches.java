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

    /** Stops after so many steps, and gives each move a random share of up to {@code luck} on top of its own. */
    public Engine limited(Duration time, int steps, float luck) {
        return new Mcts(trees, new Budget(time, steps, luck));
    }

    /** Its reach is plies up to two, and beyond that steps of the search. */
    public Sight sight() {
        return new TreeSight(trees.network());
    }
}
