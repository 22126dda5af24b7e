package tictactoe.engine.mcts;

import java.time.Duration;
import tictactoe.engine.Engine;

/** The engines that search a tree of Ultimate. Those of one instance share its trees. */
public final class TreeSearches {
    private final TreePool trees = new TreePool();

    /** As strong as the time allows. */
    public Engine strongest(Duration time) {
        return new Mcts(trees, Budget.of(time));
    }

    /** Stops after so many steps, and gives each move a random share of up to {@code luck} on top of its own. */
    public Engine limited(Duration time, int steps, float luck) {
        return new Mcts(trees, new Budget(time, steps, luck));
    }
}
