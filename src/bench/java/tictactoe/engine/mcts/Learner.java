package tictactoe.engine.mcts;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.rules.Grid;

/** The weights in floating point, and Adam's running averages for them. */
final class Learner implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final int THREADS = 2;
    private static final int BATCH = 2048;
    private static final float DECAY = 0.01f;
    private static final float LARGEST = 8;

    private final float[][] weights = new float[Network.ROWS][Network.HIDDEN];
    private final float[][] means = new float[Network.ROWS][Network.HIDDEN];
    private final float[][] squares = new float[Network.ROWS][Network.HIDDEN];
    private int updates;

    Learner(SplittableRandom random) {
        for (int row = 0; row < Network.OUTPUT_BIAS_ROW; row++) {
            for (int unit = 0; unit < Network.HIDDEN; unit++) {
                weights[row][unit] = row == Network.BIAS_ROW ? 0.2f : random.nextFloat(-0.08f, 0.08f);
            }
        }
    }

    /** Learns from so many examples drawn at random, and gives the root mean square of the errors that it met. */
    double learn(List<Examples> window, int examples, float rate, SplittableRandom random) {
        List<Gradient> parts = Stream.generate(Gradient::new).limit(THREADS).toList();
        List<SplittableRandom> draws =
                Stream.generate(random::split).limit(THREADS).toList();
        for (int batch = 0; batch < examples / BATCH; batch++) {
            IntStream.range(0, THREADS).parallel().forEach(thread -> {
                SplittableRandom draw = draws.get(thread);
                for (int i = 0; i < BATCH / THREADS; i++) {
                    Examples some = window.get(draw.nextInt(window.size()));
                    parts.get(thread).add(weights, some, draw.nextInt(some.size()), draw.nextInt(Grid.SYMMETRIES));
                }
            });
            // The averages start at nothing, so the first steps are kept short.
            float step = rate * Math.min(1, ++updates / 200f);
            for (int row = 0; row < Network.ROWS; row++) {
                update(row, parts.get(0).rows[row], parts.get(1).rows[row], step);
            }
        }
        return Math.sqrt(parts.stream().mapToDouble(part -> part.squaredError).sum() / examples);
    }

    Network rounded() {
        return new Network(Stream.of(weights)
                .map(row -> IntStream.range(0, row.length)
                        .map(unit -> Math.round(Network.ONE * row[unit]))
                        .toArray())
                .toArray(int[][]::new));
    }

    private void update(int row, float[] one, float[] other, float step) {
        float[] weight = weights[row];
        float[] mean = means[row];
        float[] square = squares[row];
        for (int i = 0; i < Network.HIDDEN; i++) {
            // The small constant keeps an unused weight's averages from becoming denormal, which is slow.
            float gradient = one[i] + other[i] + 1e-12f;
            mean[i] += 0.1f * (gradient - mean[i]);
            square[i] += 0.005f * (gradient * gradient - square[i]);
        }
        for (int i = 0; i < Network.HIDDEN; i++) {
            float moved = weight[i] - step * (mean[i] / ((float) Math.sqrt(square[i]) + 1e-6f) + DECAY * weight[i]);
            weight[i] = Math.max(-LARGEST, Math.min(LARGEST, moved));
        }
        Arrays.fill(one, 0);
        Arrays.fill(other, 0);
    }
}
