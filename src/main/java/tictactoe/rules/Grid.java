package tictactoe.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The geometry of a square board. A set of cells is a bit mask, with bit 0 at the top left, in reading order. */
public final class Grid {
    public static final Grid THREE = new Grid(3, 3);
    static final Grid FOUR = new Grid(4, 4);
    public static final Grid FIVE = new Grid(5, 4);

    /** The ways to turn and mirror a square. */
    public static final int SYMMETRIES = 8;

    private final int side;
    private final int[] lines;

    private Grid(int side, int lineLength) {

        this.side = side;
        this.lines = IntStream.range(0, side * side)
                .flatMap(cell -> IntStream.of(
                        line(cell, 0, 1, lineLength),
                        line(cell, 1, 0, lineLength),
                        line(cell, 1, 1, lineLength),
                        line(cell, 1, -1, lineLength)))
                .filter(line -> line != 0)
                .toArray();
    }

    public static Grid withSide(int side) {
        return switch (side) {
            case 3 -> THREE;
            case 4 -> FOUR;
            case 5 -> FIVE;
            default -> throw new IllegalArgumentException("no grid has a side of " + side);
        };
    }

    /** The cells of a mask, in rising order. */
    public static List<Integer> cellsOf(int mask) {
        List<Integer> cells = new ArrayList<>(Integer.bitCount(mask));
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            cells.add(Integer.numberOfTrailingZeros(rest));
        }
        return List.copyOf(cells);
    }

    public int side() {
        return side;
    }

    public int size() {
        return side * side;
    }

    public int allCells() {
        return (1 << size()) - 1;
    }

    /** Where a cell goes under one of the {@link #SYMMETRIES}. */
    public static int image(int cell, int way, int side) {
        int row = (way & 1) == 0 ? cell / side : side - 1 - cell / side;
        int column = (way & 2) == 0 ? cell % side : side - 1 - cell % side;
        return (way & 4) == 0 ? row * side + column : column * side + row;
    }

    public int[] lines() {
        return lines.clone();
    }

    /** A line that these marks fill, or 0. */
    public int lineWithin(int marks) {
        for (int line : lines) {
            if ((marks & line) == line) {
                return line;
            }
        }
        return 0;
    }

    /** The cells that are each the only one missing from a line of these marks. */
    public int gaps(int marks) {
        int gaps = 0;
        for (int line : lines) {
            int missing = line & ~marks;
            if (Integer.bitCount(missing) == 1) {
                gaps |= missing;
            }
        }
        return gaps;
    }

    /** Whether some line is free of the other side's marks, and lacks no more than this many of these. */
    boolean canMakeLine(int marks, int others, int moves) {
        for (int line : lines) {
            if ((line & others) == 0 && Integer.bitCount(line & ~marks) <= moves) {
                return true;
            }
        }
        return false;
    }

    /** The cells of a line that this cell adds to these marks, or none. */
    List<Integer> lineMadeAt(int cell, int marks) {
        for (int line : lines) {
            if ((line & ~marks) == 1 << cell) {
                return cellsOf(line);
            }
        }
        return List.of();
    }

    /** The line that starts at a cell and runs in a direction, or 0 if it would leave the board. */
    private int line(int start, int down, int right, int length) {
        int line = 0;
        for (int step = 0; step < length; step++) {
            int row = start / side + down * step;
            int column = start % side + right * step;
            if (row >= side || column < 0 || column >= side) {
                return 0;
            }
            line |= 1 << (row * side + column);
        }
        return line;
    }
}
