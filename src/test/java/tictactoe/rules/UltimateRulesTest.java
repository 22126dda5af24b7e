package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.rules.UltimatePosition.cell;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UltimateRulesTest {
    @Test
    void theFirstMoveIsFreeAndItsCellNamesTheNextBoard() {
        assertThat(UltimatePosition.EMPTY.moves()).hasSize(81);
        assertThat(UltimatePosition.EMPTY.play(cell(4, 2)).boardsInPlay()).containsExactly(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"X.. ... ...", "O.. ... ...", "=.. ... ..."})
    void aPlayerSentToAClosedBoardMayChooseAnyOpenOne(String boards) {
        assertThat(xToMove(boards).play(cell(4, 0)).boardsInPlay()).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void aMoveThatClosesTheBoardItNamesGivesAFreeMove() {
        assertThat(xToMove("..x ... ...").play(cell(2, 2)).boardsInPlay()).containsExactly(0, 1, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void threeWonBoardsInALineWin() {
        assertThat(xToMove("XXx ... ...").play(cell(2, 2)).outcome())
                .contains(new Outcome.Win(Mark.X, List.of(0, 1, 2)));
    }

    @Test
    void aDrawnBoardCountsForNobody() {
        assertThat(xToMove("X=x OO= ...").play(cell(2, 2)).outcome()).isEmpty();
    }

    @Test
    void allBoardsClosedWithNoLineIsADrawWhoeverHasMore() {
        assertThat(xToMove("X=x XO= =XX").play(cell(2, 2)).outcome()).contains(new Outcome.Draw());
    }

    @ParameterizedTest
    @CsvSource({"XOX O=O .=., true", "XOX O=O ..., false", "X.X ==O OO=, false", "X=. ==O OO=, true"})
    void theGameEndsOnceNoLineOfBoardsIsLeft(String boards, boolean ends) {
        assertThat(xToMove(boards).isOver()).isFalse();
        assertThat(xToMove(boards).endsTheGame()).isEqualTo(ends);
    }

    /** A free move. A board is won (X, O), drawn (=), empty (.), or lacks only the third cell of X's top row (x). */
    private static UltimatePosition xToMove(String diagram) {
        List<SmallBoard> boards = diagram.replace(" ", "")
                .chars()
                .mapToObj(UltimateRulesTest::board)
                .toList();
        int open = 0;
        for (int board = 0; board < boards.size(); board++) {
            open |= boards.get(board).isOpen() ? 1 << board : 0;
        }
        return new UltimatePosition(boards, open, 0);
    }

    private static SmallBoard board(int sign) {
        GridPosition cells = (GridPosition) Positions.diagram(
                switch (sign) {
                    case 'X' -> "XXX ... ...";
                    case 'O' -> "OOO ... ...";
                    case '=' -> "XOX XOO OXX";
                    case 'x' -> "XX. ... ...";
                    default -> "... ... ...";
                });
        return new SmallBoard(cells.xs(), cells.os());
    }
}
