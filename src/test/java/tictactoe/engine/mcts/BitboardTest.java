package tictactoe.engine.mcts;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.engine.mcts.UltimateGames.START;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tictactoe.engine.heuristic.RandomPlay;
import tictactoe.rules.Grid;
import tictactoe.rules.UltimatePosition;

class BitboardTest {
    private final Bitboard board = new Bitboard();

    @Test
    void followsTheRulesThroughWholeGames() {
        SplittableRandom random = new SplittableRandom(1);
        for (int game = 0; game < 200; game++) {
            UltimatePosition position = START;
            board.load(position);
            while (!position.isOver()) {
                int cell = new RandomPlay().decide(position, random).cell();
                position = position.play(cell);
                board.play(UltimatePosition.boardOf(cell), UltimatePosition.withinBoard(cell));
                assertAgreesWith(position);
            }
        }
    }

    @Test
    void aPositionLoadedAndCopiedLeavesNothingOfTheOneBefore() {
        Bitboard loaded = new Bitboard();
        UltimateGames.live(50).forEach(position -> {
            loaded.load(position);
            board.copy(loaded);
            assertAgreesWith(position);
            board.playout();
        });
    }

    @Test
    void aPlayoutNeverMissesAWinInOne() {
        assertThat(UltimateGames.live(50).filter(UltimateGames::hasWinInOne))
                .isNotEmpty()
                .allSatisfy(position -> {
                    board.load(position);
                    assertThat(board.playout()).isZero();
                });
    }

    @Test
    void playoutsAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Bitboard start = new Bitboard();
        start.load(START);
        int playouts = 20_000;
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < playouts; i++) {
            board.copy(start);
            board.playout();
        }
        // The JVM may allocate a little for itself as it compiles, but the smallest object has 16 bytes.
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / playouts)
                .as("bytes a playout")
                .isZero();
    }

    private void assertAgreesWith(UltimatePosition position) {
        List<Integer> moves = Grid.cellsOf(board.inPlay()).stream()
                .flatMap(small ->
                        Grid.cellsOf(board.free(small)).stream().map(cell -> UltimatePosition.cell(small, cell)))
                .toList();
        assertThat(moves).isEqualTo(position.moves());
        assertThat(board.isOver()).isEqualTo(position.isOver());
        assertThat(board.lastMoveWon()).isEqualTo(position.win().isPresent());
        assertThat(board.canWinNow()).isEqualTo(UltimateGames.hasWinInOne(position));
    }
}
