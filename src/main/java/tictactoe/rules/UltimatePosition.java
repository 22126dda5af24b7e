package tictactoe.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Nine small boards, where the cell just played names the board to play in next. Cell {@code 9 * b + c} is cell
 * {@code c} of board {@code b}, and a winning line is one of boards.
 *
 * @param inPlay the boards that the side to move may play in, as a mask; none once the game is over
 */
public record UltimatePosition(List<SmallBoard> boards, int inPlay, int ply) implements Position {
    static final UltimatePosition EMPTY =
            new UltimatePosition(Collections.nCopies(9, SmallBoard.EMPTY), Grid.THREE.allCells(), 0);

    public static int cell(int board, int within) {
        return 9 * board + within;
    }

    public static int boardOf(int cell) {
        return cell / 9;
    }

    public static int withinBoard(int cell) {
        return cell % 9;
    }

    @Override
    public List<Integer> boardsInPlay() {
        return Grid.cellsOf(inPlay);
    }

    @Override
    public Optional<Mark> winnerOf(int board) {
        return boards.get(board).winner();
    }

    @Override
    public boolean isOpen(int board) {
        return boards.get(board).isOpen();
    }

    @Override
    public Variant variant() {
        return Variant.ULTIMATE;
    }

    @Override
    public List<Integer> moves() {
        return cellsInPlay(SmallBoard::free);
    }

    @Override
    public boolean allows(int cell) {
        return cell >= 0
                && cell < 81
                && (inPlay & (1 << boardOf(cell))) != 0
                && markAt(cell).isEmpty();
    }

    @Override
    public UltimatePosition play(int cell) {
        if (!allows(cell)) {
            throw new IllegalArgumentException("cell " + cell + " cannot be played in " + this);
        }
        List<SmallBoard> next = new ArrayList<>(boards);
        next.set(boardOf(cell), boards.get(boardOf(cell)).with(turn(), withinBoard(cell)));
        int open = Grid.THREE.lineWithin(wonBy(turn(), next)) != 0 ? 0 : where(next, SmallBoard::isOpen);
        int sentTo = open & (1 << withinBoard(cell));
        return new UltimatePosition(List.copyOf(next), sentTo != 0 ? sentTo : open, ply + 1);
    }

    @Override
    public Optional<Mark> markAt(int cell) {
        return boards.get(boardOf(cell)).markAt(withinBoard(cell));
    }

    /** Here that means a line on a small board. */
    @Override
    public List<Integer> completing(Mark mark) {
        return cellsInPlay(board -> Grid.THREE.gaps(board.marksOf(mark)) & board.free());
    }

    @Override
    public List<Integer> lineMadeAt(int cell, Mark mark) {
        int board = boardOf(cell);
        return Grid.THREE.lineMadeAt(withinBoard(cell), boards.get(board).marksOf(mark)).stream()
                .map(within -> cell(board, within))
                .toList();
    }

    /** Whether a move gives the mover a new way to win its small board with one more. */
    public boolean threatensBoard(int cell) {
        SmallBoard board = boards.get(boardOf(cell));
        int own = board.marksOf(turn());
        return (Grid.THREE.gaps(own | 1 << withinBoard(cell)) & ~Grid.THREE.gaps(own) & board.free()) != 0;
    }

    @Override
    public boolean endsTheGame() {
        return isOver() || (!hasRoomToWin(Mark.X) && !hasRoomToWin(Mark.O));
    }

    @Override
    public boolean hasRoomToWin(Mark mark) {
        return Grid.THREE.lineWithin(where(boards, board -> board.canGoTo(mark))) != 0;
    }

    @Override
    public Optional<Outcome> outcome() {
        if (inPlay != 0) {
            return Optional.empty();
        }
        Mark moved = turn().opponent();
        int line = Grid.THREE.lineWithin(wonBy(moved, boards));
        return Optional.of(line != 0 ? new Outcome.Win(moved, Grid.cellsOf(line)) : new Outcome.Draw());
    }

    private List<Integer> cellsInPlay(ToIntFunction<SmallBoard> cells) {
        return boardsInPlay().stream()
                .flatMap(board -> Grid.cellsOf(cells.applyAsInt(boards.get(board))).stream()
                        .map(within -> cell(board, within)))
                .toList();
    }

    private static int wonBy(Mark mark, List<SmallBoard> boards) {
        return where(boards, board -> Grid.THREE.lineWithin(board.marksOf(mark)) != 0);
    }

    private static int where(List<SmallBoard> boards, Predicate<SmallBoard> test) {
        int mask = 0;
        for (int board = 0; board < boards.size(); board++) {
            mask |= test.test(boards.get(board)) ? 1 << board : 0;
        }
        return mask;
    }
}
