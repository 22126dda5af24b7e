package tictactoe.lineup;

import tictactoe.engine.Engine;
import tictactoe.engine.mcts.TreeSearches;
import tictactoe.engine.rival.Rival;
import tictactoe.engine.rival.Sight;
import tictactoe.engine.rival.Strength;
import tictactoe.engine.solver.Solvers;
import tictactoe.rules.Variant;

/** Players of strengths that no rung has. */
final class Rivals {
    private static final Solvers SOLVERS = Solvers.forEndings();
    private static final TreeSearches TREES = new TreeSearches();

    private Rivals() {}

    static Engine of(Variant board, int reach, double temperature) {
        Sight sight = Lineup.of(board).ladder().taste().map(SOLVERS::lookAhead).orElseGet(TREES::sight);
        return new Rival(sight, new Strength(reach, temperature));
    }
}
