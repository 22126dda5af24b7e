package tictactoe.engine.solver;

import tictactoe.rules.Grid;

/**
 * Answers one question about a grid with lines of four: can the attacker force a line within so many of their own
 * moves? Forced moves come first, the rest are ordered by the open lines through them, and an attack that a simple
 * defence is sure to stop is not searched.
 *
 * <p>One prover serves one search on one thread.
 */
final class Prover {
    private final ProofTable table;
    private final Grid grid;
    private final PackedLines lines;
    private final Symmetry symmetry;
    private final int[][] weights;
    private long positions;

    Prover(Grid grid, ProofTable table) {
        this.grid = grid;
        this.table = table;
        this.lines = new PackedLines(grid);
        this.symmetry = new Symmetry(grid);
        this.weights = new int[grid.size() + 1][grid.size()];
    }

    long positions() {
        return positions;
    }

    /** Neither side may have a line yet. */
    boolean forces(int attacker, int defender, boolean attackerToMove, int within) {
        return forces(attacker, defender, lines.tally(attacker), lines.tally(defender), attackerToMove, within);
    }

    private boolean forces(int attacker, int defender, long attack, long defence, boolean attackerToMove, int within) {
        positions++;
        int free = grid.allCells() & ~(attacker | defender);
        int moves = Math.min(within, (Integer.bitCount(free) + (attackerToMove ? 1 : 0)) / 2);
        long open = lines.withinReach(attack, moves) & lines.untouched(defence);
        if (isHopeless(attack, open, attackerToMove)) {
            return false;
        }
        int threats = lines.gaps(attack, open, free);
        int counters = lines.gaps(defence, lines.untouched(attack), free);
        if ((attackerToMove ? threats : counters) != 0) {
            return attackerToMove;
        }
        int forced = attackerToMove ? counters : threats;
        if (Integer.bitCount(forced) > 1) {
            return !attackerToMove;
        }
        if (forced != 0) {
            int cell = Integer.numberOfTrailingZeros(forced);
            return after(cell, attacker, defender, attack, defence, attackerToMove, moves);
        }
        if (isHopeless(attack, lines.unpaired(open, free), attackerToMove)) {
            return false;
        }
        long key = (long) grid.side() << 51 | (attackerToMove ? 1L << 50 : 0) | symmetry.key(attacker, defender);
        int bounds = table.bounds(key);
        if (moves >= ProofTable.winsWithin(bounds) || moves <= ProofTable.failsWithin(bounds)) {
            return moves >= ProofTable.winsWithin(bounds);
        }
        int[] weight = weigh(attack, defence, open, free);
        boolean moverSucceeds = false;
        // A cell on no open line is no better than any other, since an extra mark never hurts.
        for (int cell = heaviest(weight); weight[cell] > 0 && !moverSucceeds; cell = heaviest(weight)) {
            weight[cell] = 0;
            moverSucceeds = after(cell, attacker, defender, attack, defence, attackerToMove, moves) == attackerToMove;
        }
        boolean wins = moverSucceeds == attackerToMove;
        table.record(key, bounds, moves, wins);
        return wins;
    }

    private boolean after(
            int cell, int attacker, int defender, long attack, long defence, boolean attackerToMove, int moves) {
        return attackerToMove
                ? forces(attacker | 1 << cell, defender, attack + lines.through(cell), defence, false, moves - 1)
                : forces(attacker, defender | 1 << cell, attack, defence + lines.through(cell), true, moves);
    }

    /**
     * The Erdős–Selfridge bound: a defender who always takes the heaviest cell blocks every line, if the lines weigh
     * less than a full one on the defender's turn, or less than half of that on the attacker's.
     */
    private static boolean isHopeless(long attack, long open, boolean attackerToMove) {
        return PackedLines.weight(attack, open) < (attackerToMove ? PackedLines.FULL / 2 : PackedLines.FULL);
    }

    /** Both sides' lines count alike, since the defender's threats often end an attack sooner than blocks do. */
    private int[] weigh(long attack, long defence, long open, int free) {
        int[] weight = weights[Integer.bitCount(free)];
        long counters = lines.untouched(attack);
        for (int cell = 0; cell < weight.length; cell++) {
            long through = (free & (1 << cell)) == 0 ? 0 : lines.through(cell);
            weight[cell] = PackedLines.weight(attack, through & open) + PackedLines.weight(defence, through & counters);
        }
        return weight;
    }

    private static int heaviest(int[] weight) {
        int best = 0;
        for (int cell = 1; cell < weight.length; cell++) {
            best = weight[cell] > weight[best] ? cell : best;
        }
        return best;
    }
}
