package tictactoe.engine.mcts;

import java.time.Duration;
import java.util.List;
import java.util.random.RandomGenerator;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.heuristic.Tactics;
import tictactoe.rules.Grid;
import tictactoe.rules.UltimatePosition;

/** Model players of Ultimate, which owe nothing to the network. */
public final class UltimateModels {
    private UltimateModels() {}

    public static Engine treeSearch(int playouts, RandomGenerator random) {
        return new TextbookUct(Duration.ofDays(1), playouts, random);
    }

    /** Sees the game's end within an even number of plies, and otherwise plays at random. */
    public static Engine lookingAhead(int plies) {
        return position -> {
            Bitboard board = new Bitboard();
            board.load((UltimatePosition) position);
            List<Integer> best = Tactics.best(position.moves(), cell -> score(board, cell, plies));
            return new Shortlist(best, Reason.LOOK_AHEAD);
        };
    }

    private static int score(Bitboard board, int cell, int plies) {
        Bitboard after = new Bitboard();
        after.copy(board);
        after.play(cell);
        if (after.isOver()) {
            return after.lastMoveWon() ? plies : 0;
        }
        if (after.canWinNow()) {
            return 1 - plies;
        }
        if (plies == 2) {
            return 0;
        }
        int worst = plies;
        for (int small : Grid.cellsOf(after.inPlay())) {
            for (int within : Grid.cellsOf(after.free(small))) {
                worst = Math.min(worst, -score(after, UltimatePosition.cell(small, within), plies - 1));
            }
        }
        return worst;
    }
}
