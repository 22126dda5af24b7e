package tictactoe.engine.mcts;

import java.util.Arrays;
import java.util.stream.IntStream;
import tictactoe.rules.Grid;

/** The network in floating point, run forwards and backwards over some examples. For one thread only. */
final class Gradient {
    private static final int HIDDEN = Network.HIDDEN;
    /** By symmetry, where each input goes. */
    private static final int[][] IMAGES = IntStream.range(0, Grid.SYMMETRIES)
            .mapToObj(way -> IntStream.range(0, Network.INPUTS)
                    .map(input -> image(input, way))
                    .toArray())
            .toArray(int[][]::new);

    final float[][] rows = new float[Network.ROWS][HIDDEN];
    double squaredError;

    private final int[] active = new int[Network.INPUTS + 1];
    private final float[] units = new float[HIDDEN];
    private final float[] terms = new float[HIDDEN];

    /** Adds the gradient of the cross-entropy for one example, turned or mirrored in one way. */
    void add(float[][] weights, Examples examples, int index, int way) {
        int count = 0;
        int output = Network.OUTPUTS - 1;
        active[count++] = Network.BIAS_ROW;
        for (int word = 0; word < Bitboard.WORDS; word++) {
            for (long bits = examples.inputs()[Bitboard.WORDS * index + word]; bits != 0; bits &= bits - 1) {
                int input = IMAGES[way][Bitboard.INPUTS_A_WORD * word + Long.numberOfTrailingZeros(bits)];
                active[count++] = input;
                output = input >= Bitboard.FIRST_TARGET ? input - Bitboard.FIRST_TARGET : output;
            }
        }
        Arrays.fill(units, 0);
        for (int i = 0; i < count; i++) {
            addTo(units, weights[active[i]]);
        }
        float[] outputs = weights[Network.OUTPUT_ROW + output];
        float logOdds = weights[Network.OUTPUT_BIAS_ROW][output] + forwards(outputs);
        float error = (float) (1 / (1 + StrictMath.exp(-logOdds))) - examples.shares()[index];
        squaredError += error * error;
        rows[Network.OUTPUT_BIAS_ROW][output] += error;
        backwards(error, outputs, rows[Network.OUTPUT_ROW + output]);
        for (int i = 0; i < count; i++) {
            addTo(rows[active[i]], terms);
        }
    }

    private float forwards(float[] outputs) {
        for (int i = 0; i < HIDDEN; i++) {
            units[i] = Math.min(1, Math.max(0, units[i]));
            terms[i] = units[i] * units[i] * outputs[i];
        }
        float even = 0;
        float odd = 0;
        for (int i = 0; i < HIDDEN; i += 2) {
            even += terms[i];
            odd += terms[i + 1];
        }
        return even + odd;
    }

    /** A unit that is clipped at 1 passes nothing back. A product says so, where a branch would not be vectorised. */
    private void backwards(float error, float[] outputs, float[] outputGradient) {
        for (int i = 0; i < HIDDEN; i++) {
            float unit = units[i];
            outputGradient[i] += error * unit * unit;
            terms[i] = 2 * error * outputs[i] * unit * Math.min(1, 1e6f * (1 - unit));
        }
    }

    private static void addTo(float[] sums, float[] row) {
        for (int i = 0; i < HIDDEN; i++) {
            sums[i] += row[i];
        }
    }

    private static int image(int input, int way) {
        int mask = input / 9;
        int moved = mask < Bitboard.CELL_MASKS ? mask / 9 * 9 + Grid.image(mask % 9, way, 3) : mask;
        return 9 * moved + Grid.image(input % 9, way, 3);
    }
}
