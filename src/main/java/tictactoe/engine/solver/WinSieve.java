package tictactoe.engine.solver;

import java.util.List;
import java.util.function.IntPredicate;
import tictactoe.rules.Grid;
import tictactoe.rules.GridPosition;
import tictactoe.rules.Position;

/** Sifts positions by a search of a few moves, which costs far less than finding out what one is worth. */
public final class WinSieve {
    private final ProofTable table = ProofTable.small();

    /**
     * Whether the quickest win takes so many moves, and only one begins it, which is of the wanted kind. Nobody may have
     * a line yet. The prover knows only lines of four, so any other board passes.
     */
    public boolean passes(Position position, int winIn, IntPredicate wanted) {
        if (!(position instanceof GridPosition root) || root.grid() == Grid.THREE) {
            return true;
        }
        Prover prover = new Prover(root.grid(), table);
        int own = root.marksOf(root.turn());
        int other = root.marksOf(root.turn().opponent());
        if (prover.forces(own, other, true, winIn - 1) || !prover.forces(own, other, true, winIn)) {
            return false;
        }
        List<Integer> winning = root.moves().stream()
                .filter(cell -> prover.forces(own | 1 << cell, other, false, winIn - 1))
                .limit(2)
                .toList();
        return winning.size() == 1 && wanted.test(winning.get(0));
    }
}
