package tictactoe.engine;

import java.util.Arrays;
import tictactoe.rules.Grid;

/**
 * Answers one question about a grid with lines of four: can the attacker force a line within so many of their own
 * moves? Forced moves come first, the rest are ordered by the open lines through them, and the Erdős–Selfridge bound
 * ends a hopeless attack early: if the attacker's open lines, each weighing 2^marks, total less than 8 at the
 * attacker's turn, a defender who always takes the heaviest cell blocks them all.
 *
 * <p>One prover serves one search on one thread.
 */
final class Prover {
    private static final int LINE = 4;
    private static final int HOPELESS = 1 << (LINE - 1);

    private final ProofTable table;
    private final Grid grid;
    private final int[] lines;
    private final int[][] weights;
    private long positions;

    Prover(Grid grid, ProofTable table) {
        this.grid = grid;
        this.table = table;
        this.lines = grid.lines();
        this.weights = new int[grid.size() + 1][grid.size()];
    }

    long positions() {
        return positions;
    }

    /** Neither side may have a line yet. */
    boolean forces(int attacker, int defender, boolean attackerToMove, int within) {
        positions++;
        int free = grid.allCells() & ~(attacker | defender);
        int moves = Math.min(within, (Integer.bitCount(free) + (attackerToMove ? 1 : 0)) / 2);
        int attacks = 0;
        int counters = 0;
        int potential = 0;
        for (int line : lines) {
            if ((line & defender) == 0) {
                int marks = Integer.bitCount(line & attacker);
                attacks |= marks == LINE - 1 ? line & free : 0;
                potential += LINE - marks <= moves ? 1 << marks : 0;
            } else if ((line & attacker) == 0 && Integer.bitCount(line & defender) == LINE - 1) {
                counters |= line & free;
            }
        }
        if (potential < HOPELESS) {
            return false;
        }
        if ((attackerToMove ? attacks : counters) != 0) {
            return attackerToMove;
        }
        int forced = attackerToMove ? counters : attacks;
        if (Integer.bitCount(forced) > 1) {
            return !attackerToMove;
        }
        if (forced != 0) {
            return after(forced, attacker, defender, attackerToMove, moves);
        }
        long key = (long) grid.side() << 51 | (attackerToMove ? 1L << 50 : 0) | (long) attacker << 25 | defender;
        int bounds = table.bounds(key);
        if (moves >= ProofTable.winsWithin(bounds) || moves <= ProofTable.failsWithin(bounds)) {
            return moves >= ProofTable.winsWithin(bounds);
        }
        boolean wins = search(attacker, defender, attackerToMove, moves);
        table.record(key, bounds, moves, wins);
        return wins;
    }

    private boolean search(int attacker, int defender, boolean attackerToMove, int moves) {
        int free = grid.allCells() & ~(attacker | defender);
        int[] weight = weigh(attacker, defender, free, moves);
        // A cell on no open line is no better than any other, since an extra mark never hurts.
        for (int cell = heaviest(weight); weight[cell] > 0; cell = heaviest(weight)) {
            weight[cell] = 0;
            if (after(1 << cell, attacker, defender, attackerToMove, moves) == attackerToMove) {
                return attackerToMove;
            }
        }
        return !attackerToMove;
    }

    private boolean after(int move, int attacker, int defender, boolean attackerToMove, int moves) {
        return attackerToMove
                ? forces(attacker | move, defender, false, moves - 1)
                : forces(attacker, defender | move, true, moves);
    }

    private int[] weigh(int attacker, int defender, int free, int moves) {
        int[] weight = weights[Integer.bitCount(free)];
        Arrays.fill(weight, 0);
        for (int line : lines) {
            int marks = Integer.bitCount(line & attacker);
            int worth = (line & defender) == 0 && LINE - marks <= moves ? 4 << marks : 0;
            worth += marks == 0 ? 1 << Integer.bitCount(line & defender) : 0;
            for (int cells = worth == 0 ? 0 : line & free; cells != 0; cells &= cells - 1) {
                weight[Integer.numberOfTrailingZeros(cells)] += worth;
            }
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
