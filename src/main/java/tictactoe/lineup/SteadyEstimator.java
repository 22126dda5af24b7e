package tictactoe.lineup;

import java.time.Duration;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.engine.mcts.TreeSearches;
import tictactoe.rules.Position;

/**
 * Judges the board that is not solved. It takes a count of steps, with no luck and nothing from earlier searches, so a
 * position always gets the same answer, whatever the load.
 */
public final class SteadyEstimator implements Engine {
    /** Some milliseconds, since a long game has sixty positions to judge while its player waits. */
    private static final int STEPS = 500;

    private final Engine search = new TreeSearches().limited(Duration.ofSeconds(10), STEPS);

    /** One at a time, so that it needs only one tree. */
    @Override
    public synchronized Shortlist consider(Position position) {
        return search.consider(position);
    }
}
