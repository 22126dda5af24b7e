package tictactoe.engine;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tictactoe.rules.Grid;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** The lines of one square board, as one side has them. Marks and lines are masks, as in {@link Grid}. */
record Lines(Grid grid, int own, int others) {
    static Lines of(Position position, int board, Mark side) {
        return new Lines(
                Grid.withSide(position.layout().side()),
                position.marksOn(board, side),
                position.marksOn(board, side.opponent()));
    }

    /** The lines through a cell that are free of the other side's marks, fullest first. */
    List<Integer> openThrough(int cell) {
        return IntStream.of(grid.lines())
                .filter(line -> (line & others) == 0 && (line & 1 << cell) != 0)
                .boxed()
                .sorted(Comparator.comparingInt(this::missing))
                .toList();
    }

    int held(int line) {
        return Integer.bitCount(line & own);
    }

    int missing(int line) {
        return Integer.bitCount(line & ~own);
    }

    /** The free cells that would complete a line. */
    List<Integer> gaps() {
        return Grid.cellsOf(grid.gaps(own) & ~others);
    }

    boolean isCentre(int cell) {
        return 2 * cell == grid.size() - 1;
    }

    /** How many of the board's borders a cell lies on: two for a corner. */
    int borders(int cell) {
        int last = grid.side() - 1;
        int row = cell / grid.side();
        int column = cell % grid.side();
        return (row % last == 0 ? 1 : 0) + (column % last == 0 ? 1 : 0);
    }
}
