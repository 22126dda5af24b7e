package tictactoe.engine.mcts;

import java.util.List;
import tictactoe.engine.Value;
import tictactoe.engine.mcts.SearchTree.Branch;
import tictactoe.engine.rival.Sight;
import tictactoe.rules.Position;
import tictactoe.rules.UltimatePosition;

/**
 * Ultimate as a person sees it. One ply notices what it can win, and two also what it stands to lose. A longer reach is
 * a number of steps of the tree search, in a small tree of its own.
 *
 * <p>The network passes up most wins of a small board, and people hardly any. So such moves have a lure, which decides
 * at a high temperature, and at a low one only between moves that the network finds close.
 */
record TreeSight(Network network) implements Sight {
    private static final int PLIES_OF_ONE_STEP = 2;
    private static final double WINS_BOARD = 50;
    private static final double SAVES_BOARD = 10;
    private static final double THREATENS_BOARD = 1.5;
    private static final double TAKES_CENTRE = 2;
    private static final int CENTRE = 4;
    /** Keeps the log-odds finite. */
    private static final double LEAST_SHARE = 1e-4;

    @Override
    public View look(Position position, int reach) {
        UltimatePosition boards = (UltimatePosition) position;
        int steps = reach > PLIES_OF_ONE_STEP ? reach : 1;
        SearchTree tree = SearchTree.forSteps(network, steps);
        List<Prospect> prospects = tree.explore(boards, steps).stream()
                .map(branch -> prospect(branch, reach, lure(boards, branch.cell(), reach)))
                .toList();
        return new View(prospects, tree.judged());
    }

    private static Prospect prospect(Branch branch, int reach, double lure) {
        if (branch.worth() == Value.Exact.WIN && reach > 0) {
            return new Prospect(branch.cell(), 1, branch.visits() == 0 ? 1 : 0, 0, lure);
        }
        if (reach < PLIES_OF_ONE_STEP) {
            return new Prospect(branch.cell(), 0, 0, 0, lure);
        }
        // The loss that took most steps to prove is the hardest to find.
        int standing = branch.worth() == Value.Exact.LOSS ? branch.visits() - reach : 0;
        double share = branch.worth().share();
        return new Prospect(
                branch.cell(), standing, 0, StrictMath.log((share + LEAST_SHARE) / (1 - share + LEAST_SHARE)), lure);
    }

    private static double lure(UltimatePosition position, int cell, int reach) {
        if (reach > 0 && !position.lineMadeAt(cell, position.turn()).isEmpty()) {
            return WINS_BOARD;
        }
        if (reach > 1 && !position.lineMadeAt(cell, position.turn().opponent()).isEmpty()) {
            return SAVES_BOARD;
        }
        return (position.threatensBoard(cell) ? THREATENS_BOARD : 1)
                * (UltimatePosition.withinBoard(cell) == CENTRE ? TAKES_CENTRE : 1);
    }
}
