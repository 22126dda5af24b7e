package tictactoe.engine.mcts;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.engine.mcts.UltimateGames.START;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.engine.heuristic.Heuristics;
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
                int cell = Heuristics.RANDOM.decide(position, random).cell();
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
            board.play(position.moves().get(0));
        });
    }

    @ParameterizedTest
    @CsvSource({"1, 81", "2, 720", "3, 6336", "4, 55080", "5, 473256", "6, 4020960"})
    void countsTheKnownGamesOfEachLength(int moves, long games) {
        board.load(START);

        assertThat(gamesOf(moves, board)).isEqualTo(games);
    }

    private static long gamesOf(int moves, Bitboard from) {
        long games = 0;
        Bitboard next = new Bitboard();
        for (int cell = 0; cell < 81; cell++) {
            if ((from.inPlay() >> (cell / 9) & from.free(cell / 9) >> (cell % 9) & 1) == 1) {
                next.copy(from);
                next.play(cell);
                games += moves == 1 ? 1 : gamesOf(moves - 1, next);
            }
        }
        return games;
    }

    private void assertAgreesWith(UltimatePosition position) {
        List<Integer> moves = Grid.cellsOf(board.inPlay()).stream()
                .flatMap(small ->
                        Grid.cellsOf(board.free(small)).stream().map(cell -> UltimatePosition.cell(small, cell)))
                .toList();
        assertThat(moves).isEqualTo(position.moves());
        assertThat(board.isOver()).isEqualTo(position.isOver());
        assertThat(board.lastMoveWon()).isEqualTo(position.win().isPresent());
        assertThat(board.isDrawn())
                .isEqualTo(position.endsTheGame() && position.win().isEmpty());
        assertThat(board.canWinNow()).isEqualTo(UltimateGames.hasWinInOne(position));
    }
}
