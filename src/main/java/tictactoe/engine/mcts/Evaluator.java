package tictactoe.engine.mcts;

/**
 * Runs the network on the positions of one search. A move changes few inputs, so the hidden sums are never made afresh:
 * those of a parent come from the root's, and those of each child from its parent's.
 */
final class Evaluator {
    private static final int HIDDEN = Network.HIDDEN;
    private static final int[] NO_ROW = new int[HIDDEN];

    // Shares by log-odds, from -8 to 8.
    private static final int STEPS = Network.ONE;
    private static final int MIDDLE = 8 * STEPS;
    private static final float[] SHARES = new float[2 * MIDDLE + 1];

    static {
        for (int i = 0; i < SHARES.length; i++) {
            SHARES[i] = (float) (1 / (1 + StrictMath.exp((double) (MIDDLE - i) / STEPS)));
        }
    }

    /** Some inputs, and the hidden sums that they give. */
    private static final class Sums {
        final long[] inputs = new long[Bitboard.WORDS];
        final int[] hidden = new int[HIDDEN];
    }

    private final Network network;
    private final Sums none = new Sums();
    private final Sums[] rootBySide = {new Sums(), new Sums()};
    private final Sums parent = new Sums();
    private final Sums child = new Sums();

    Evaluator(Network network) {
        this.network = network;
        System.arraycopy(network.row(Network.BIAS_ROW), 0, none.hidden, 0, HIDDEN);
    }

    void setRoot(Bitboard root) {
        for (int side = 0; side < 2; side++) {
            root.inputs(side, rootBySide[side].inputs);
            derive(rootBySide[side], none);
        }
    }

    /** Prepares for the positions one move after this one, in which the other side is to move. */
    void setParent(Bitboard board) {
        int side = board.side() ^ 1;
        board.inputs(side, parent.inputs);
        derive(parent, rootBySide[side]);
    }

    /** The share of the point for the side to move. It is right for any position, and quick for a child of the parent. */
    float share(Bitboard board) {
        board.inputs(board.side(), child.inputs);
        int output = Network.outputFor(child.inputs);
        int[] weights = network.row(Network.OUTPUT_ROW + output);
        int[] first = NO_ROW;
        int[] second = NO_ROW;
        int[] third = NO_ROW;
        long lost = 0;
        int gained = 0;
        for (int word = 0; word < Bitboard.WORDS; word++) {
            lost |= parent.inputs[word] & ~child.inputs[word];
            for (long bits = child.inputs[word] & ~parent.inputs[word]; bits != 0; bits &= bits - 1) {
                third = second;
                second = first;
                first = row(word, bits);
                gained++;
            }
        }
        int sum;
        if (lost == 0 && gained <= 3) {
            sum = output(parent.hidden, first, second, third, weights);
        } else {
            derive(child, parent);
            sum = output(child.hidden, NO_ROW, NO_ROW, NO_ROW, weights);
        }
        int logOdds = sum / (Network.ONE * Network.ONE) + network.row(Network.OUTPUT_BIAS_ROW)[output];
        return SHARES[MIDDLE + Math.max(-MIDDLE, Math.min(MIDDLE, logOdds))];
    }

    private void derive(Sums wanted, Sums known) {
        System.arraycopy(known.hidden, 0, wanted.hidden, 0, HIDDEN);
        for (int word = 0; word < Bitboard.WORDS; word++) {
            for (long bits = wanted.inputs[word] & ~known.inputs[word]; bits != 0; bits &= bits - 1) {
                add(wanted.hidden, row(word, bits));
            }
            for (long bits = known.inputs[word] & ~wanted.inputs[word]; bits != 0; bits &= bits - 1) {
                subtract(wanted.hidden, row(word, bits));
            }
        }
    }

    private int[] row(int word, long lowestBit) {
        return network.row(Bitboard.INPUTS_A_WORD * word + Long.numberOfTrailingZeros(lowestBit));
    }

    private static void add(int[] sums, int[] row) {
        for (int i = 0; i < HIDDEN; i++) {
            sums[i] += row[i];
        }
    }

    private static void subtract(int[] sums, int[] row) {
        for (int i = 0; i < HIDDEN; i++) {
            sums[i] -= row[i];
        }
    }

    /** The total fits an int for any log-odds within 128, and an overflow on the way cancels out. */
    private static int output(int[] sums, int[] first, int[] second, int[] third, int[] weights) {
        int total = 0;
        for (int i = 0; i < HIDDEN; i++) {
            // Clipped with shifts, since Java 17 vectorises no loop that has Math.min or Math.max of ints.
            int sum = sums[i] + first[i] + second[i] + third[i];
            int excess = (sum & ~(sum >> 31)) - Network.ONE;
            int unit = (excess & (excess >> 31)) + Network.ONE;
            total += unit * unit * weights[i];
        }
        return total;
    }
}
