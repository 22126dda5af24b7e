package tictactoe.engine.solver;

import tictactoe.rules.Grid;

/**
 * A grid's lines of four, packed two bits each into a long so that all are examined at once. A <i>tally</i> holds one
 * side's count of marks on each line, from 0 to 3. A <i>set</i> of lines uses only the lower bit of each pair, so a
 * move adds the set of lines through its cell to the tally.
 */
final class PackedLines {
    /** The {@linkplain #weight weight} that a line would have with all four marks. */
    static final int FULL = 16;

    private final int[] cells;
    private final long[] through;
    private final long all;

    PackedLines(Grid grid) {
        this.cells = grid.lines();
        this.through = new long[grid.size()];
        this.all = 0x5555_5555_5555_5555L >>> (Long.SIZE - 2 * cells.length);
        for (int line = 0; line < cells.length; line++) {
            for (int cell : Grid.cellsOf(cells[line])) {
                through[cell] |= 1L << (2 * line);
            }
        }
    }

    /** The total over a set of lines, where an empty line weighs 1 and each mark doubles that. */
    static int weight(long tally, long set) {
        long odd = tally & set;
        long high = (tally >>> 1) & set;
        return Long.bitCount(set) + Long.bitCount(odd) + 3 * (Long.bitCount(high) + Long.bitCount(high & odd));
    }

    long through(int cell) {
        return through[cell];
    }

    long tally(int marks) {
        long tally = 0;
        for (int rest = marks; rest != 0; rest &= rest - 1) {
            tally += through[Integer.numberOfTrailingZeros(rest)];
        }
        return tally;
    }

    long untouched(long tally) {
        return all & ~(tally | (tally >>> 1));
    }

    /** The lines that lack no more than this many marks. */
    long withinReach(long tally, int moves) {
        return switch (moves) {
            case 0 -> 0;
            case 1 -> all & tally & (tally >>> 1);
            case 2 -> all & (tally >>> 1);
            case 3 -> all & (tally | (tally >>> 1));
            default -> all;
        };
    }

    /** The free cells that would complete a line of the set. */
    int gaps(long tally, long set, int free) {
        int gaps = 0;
        for (long rest = set & withinReach(tally, 1); rest != 0; rest &= rest - 1) {
            gaps |= cells[Long.numberOfTrailingZeros(rest) / 2];
        }
        return gaps & free;
    }

    /**
     * The set without the lines that have two free cells to themselves. The defender answers either cell with the
     * other, and so stops such a line at no cost.
     */
    long unpaired(long set, int free) {
        long once = 0;
        long twice = 0;
        for (int rest = free; rest != 0; rest &= rest - 1) {
            long crossing = through[Integer.numberOfTrailingZeros(rest)] & set;
            long alone = Long.bitCount(crossing) == 1 ? crossing : 0;
            twice |= once & alone;
            once |= alone;
        }
        return twice == 0 ? set : unpaired(set & ~twice, free);
    }
}
