package tictactoe.engine.mcts;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import tictactoe.common.Resources;

/**
 * The weights that judge a position of Ultimate. Each input that is on adds its row to the hidden units. These are
 * clipped to between 0 and 1, squared, and summed by one of ten sets of output weights: one for each board that the
 * mover may be sent to, and one for a free move. The sum is the log-odds of the mover's share of the point.
 */
final class Network {
    static final int INPUTS = Bitboard.WORDS * Bitboard.INPUTS_A_WORD;
    static final int HIDDEN = 256;
    static final int OUTPUTS = 10;

    // The rows: one for each input, the hidden units' biases, the sets of output weights, and the outputs' biases.
    static final int BIAS_ROW = INPUTS;
    static final int OUTPUT_ROW = BIAS_ROW + 1;
    static final int OUTPUT_BIAS_ROW = OUTPUT_ROW + OUTPUTS;
    static final int ROWS = OUTPUT_BIAS_ROW + 1;

    /** Every weight is a whole number of this many parts. */
    static final int ONE = 256;

    private static final int BYTES = Short.BYTES * ROWS * HIDDEN;

    /** The compiler vectorises best over whole arrays of ints, so each row is one. */
    private final int[][] rows;

    Network(int[][] rows) {
        this.rows = rows;
    }

    static Network bundled() {
        return read(Resources.bytes("ultimate.weights"));
    }

    /** Reads the rows as 16-bit numbers, and then their checksum. */
    static Network read(byte[] file) {
        ByteBuffer buffer = ByteBuffer.wrap(file);
        if (file.length != BYTES + Long.BYTES || buffer.getLong(BYTES) != checksum(file)) {
            throw new IllegalArgumentException("the weights for Ultimate are damaged");
        }
        int[][] rows = new int[ROWS][HIDDEN];
        for (int[] row : rows) {
            Arrays.setAll(row, unit -> buffer.getShort());
        }
        return new Network(rows);
    }

    byte[] toBytes() {
        ByteBuffer buffer = ByteBuffer.allocate(BYTES + Long.BYTES);
        Stream.of(rows).flatMapToInt(Arrays::stream).forEachOrdered(weight -> buffer.putShort((short) weight));
        return buffer.putLong(checksum(buffer.array())).array();
    }

    int[] row(int index) {
        return rows[index];
    }

    /** Which set of output weights judges these inputs. */
    static int outputFor(long[] inputs) {
        long target = inputs[Bitboard.WORDS - 1] >>> (Bitboard.FIRST_TARGET % Bitboard.INPUTS_A_WORD);
        return Math.min(OUTPUTS - 1, Long.numberOfTrailingZeros(target));
    }

    private static long checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, BYTES);
        return crc.getValue();
    }
}
