package tictactoe.engine.mcts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.engine.mcts.UltimateGames.START;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.rules.Grid;
import tictactoe.rules.UltimatePosition;

class NetworkTest {
    private final Network network = Network.bundled();
    private final Evaluator evaluator = new Evaluator(network);

    @Test
    void sumsCarriedFromMoveToMoveEqualThoseMadeAfresh() {
        evaluator.setRoot(bitboard(UltimateGames.at(99, 20)));
        UltimateGames.live(30).forEach(parent -> {
            evaluator.setParent(bitboard(parent));
            parent.moves().stream()
                    .map(parent::play)
                    .filter(child -> !child.isOver())
                    .map(NetworkTest::bitboard)
                    .forEach(child -> assertThat(evaluator.share(child)).isEqualTo(plainShare(child)));
        });
    }

    /** It has learnt the symmetries from examples, so it keeps them closely and not exactly. */
    @Test
    void aPositionTurnedOrMirroredIsJudgedWithinThreePointsOnAverage() {
        var gaps = new DoubleSummaryStatistics();
        var random = new SplittableRandom(1);
        for (int game = 0; game < 70; game++) {
            int way = 1 + game % (Grid.SYMMETRIES - 1);
            UltimatePosition image = START;
            for (UltimatePosition position = START; !position.isOver(); ) {
                gaps.accept(Math.abs(plainShare(bitboard(position)) - plainShare(bitboard(image))));
                int cell = Heuristics.RANDOM.decide(position, random).cell();
                position = position.play(cell);
                image = image.play(UltimatePosition.cell(Grid.image(cell / 9, way, 3), Grid.image(cell % 9, way, 3)));
            }
        }

        assertThat(gaps.getAverage()).isLessThan(0.03);
    }

    @Test
    void theWeightsAreSmallAndAnyDamageIsRefused() {
        byte[] whole = network.toBytes();
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;

        assertThat(whole).hasSizeLessThan(300_000);
        assertThat(Network.read(whole).toBytes()).isEqualTo(whole);
        for (byte[] damaged : List.of(
                flipped,
                new byte[0],
                new byte[whole.length],
                Arrays.copyOf(whole, whole.length - 1),
                Arrays.copyOf(whole, whole.length + 1))) {
            assertThatThrownBy(() -> Network.read(damaged)).hasMessageContaining("damaged");
        }
    }

    private float plainShare(Bitboard board) {
        long[] inputs = new long[Bitboard.WORDS];
        board.inputs(board.side(), inputs);
        int output = Integer.bitCount(board.inPlay()) == 1 ? Integer.numberOfTrailingZeros(board.inPlay()) : 9;
        long total = 0;
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            long sum = network.row(Network.BIAS_ROW)[unit];
            for (int input = 0; input < Network.INPUTS; input++) {
                sum += (inputs[input / 63] >> (input % 63) & 1) * network.row(input)[unit];
            }
            long clipped = Math.max(0, Math.min(Network.ONE, sum));
            total += clipped * clipped * network.row(Network.OUTPUT_ROW + output)[unit];
        }
        long parts = total / (Network.ONE * Network.ONE) + network.row(Network.OUTPUT_BIAS_ROW)[output];
        double logOdds = Math.max(-8, Math.min(8, (double) parts / Network.ONE));
        return (float) (1 / (1 + StrictMath.exp(-logOdds)));
    }

    private static Bitboard bitboard(UltimatePosition position) {
        var board = new Bitboard();
        board.load(position);
        return board;
    }
}
