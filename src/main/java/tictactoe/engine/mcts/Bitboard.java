package tictactoe.engine.mcts;

import java.util.Arrays;
import tictactoe.rules.Grid;
import tictactoe.rules.Mark;
import tictactoe.rules.UltimatePosition;

/** A mutable Ultimate position for the search, which allocates nothing. Side 0 is X, and every mask has nine bits. */
final class Bitboard {
    /** The network's inputs are 28 masks, seven in each of four words. */
    static final int WORDS = 4;

    static final int INPUTS_A_WORD = 63;
    /** So many of the masks are the cells of a small board. The rest are sets of boards. */
    static final int CELL_MASKS = 18;
    /** The place of the input for a move that must be made in the first board. */
    static final int FIRST_TARGET = 27 * 9;

    private static final int ALL = 0x1FF;
    private static final boolean[] HAS_LINE = new boolean[ALL + 1];
    private static final short[] GAPS = new short[ALL + 1];

    static {
        for (int mask = 0; mask <= ALL; mask++) {
            HAS_LINE[mask] = Grid.THREE.lineWithin(mask) != 0;
            GAPS[mask] = (short) Grid.THREE.gaps(mask);
        }
    }

    /** At {@code 9 * side + board}. A closed board has none, since they no longer matter. */
    private final int[] marks = new int[18];

    private final int[] won = new int[2];
    /** By side, the open boards where it lacks one free cell for a line. */
    private final int[] ripe = new int[2];
    /** By side, the open boards that it can no longer win. */
    private final int[] spoilt = new int[2];

    private int open;
    private int inPlay;
    private int side;

    void load(UltimatePosition position) {
        Arrays.fill(won, 0);
        open = ALL;
        for (int board = 0; board < 9; board++) {
            marks[board] = position.boards().get(board).xs();
            marks[9 + board] = position.boards().get(board).os();
            judge(board);
        }
        inPlay = position.inPlay();
        side = position.turn() == Mark.X ? 0 : 1;
    }

    void copy(Bitboard other) {
        System.arraycopy(other.marks, 0, marks, 0, marks.length);
        for (int player = 0; player < 2; player++) {
            won[player] = other.won[player];
            ripe[player] = other.ripe[player];
            spoilt[player] = other.spoilt[player];
        }
        open = other.open;
        inPlay = other.inPlay;
        side = other.side;
    }

    int side() {
        return side;
    }

    int inPlay() {
        return inPlay;
    }

    /** The free cells of an open board. */
    int free(int board) {
        return ALL & ~(marks[board] | marks[9 + board]);
    }

    boolean isOver() {
        return inPlay == 0;
    }

    boolean lastMoveWon() {
        return HAS_LINE[won[side ^ 1]];
    }

    /** Whether neither side can make a line of boards any more. */
    boolean isDrawn() {
        return !HAS_LINE[won[0] | (open & ~spoilt[0])] && !HAS_LINE[won[1] | (open & ~spoilt[1])];
    }

    /** Whether the side to move can win the game with its next move. */
    boolean canWinNow() {
        return (GAPS[won[side]] & ripe[side] & inPlay) != 0;
    }

    void play(int cell) {
        play(UltimatePosition.boardOf(cell), UltimatePosition.withinBoard(cell));
    }

    void play(int board, int cell) {
        marks[9 * side + board] |= 1 << cell;
        judge(board);
        inPlay = HAS_LINE[won[side]] ? 0 : (open & (1 << cell)) != 0 ? 1 << cell : open;
        side ^= 1;
    }

    /**
     * Writes the network's inputs as one side sees them: its marks and the other's on each open board; for both the boards
     * won, ripe, spoilt, and needed for a line; the drawn boards; and, if that side is to move, the one board in play.
     */
    void inputs(int us, long[] words) {
        int them = us ^ 1;
        int ours = 9 * us;
        int theirs = 9 * them;
        long target = us == side && Integer.bitCount(inPlay) == 1 ? inPlay : 0;
        words[0] = packed(ours, 7);
        words[1] = packed(ours + 7, 2) | packed(theirs, 5) << 18;
        words[2] = packed(theirs + 5, 4)
                | (long) won[us] << 36
                | (long) won[them] << 45
                | (long) (ALL & ~(open | won[0] | won[1])) << 54;
        words[3] = ripe[us]
                | (long) ripe[them] << 9
                | (long) spoilt[us] << 18
                | (long) spoilt[them] << 27
                | (long) (GAPS[won[us]] & open) << 36
                | (long) (GAPS[won[them]] & open) << 45
                | target << 54;
    }

    private long packed(int from, int count) {
        long word = 0;
        for (int i = 0; i < count; i++) {
            word |= (long) marks[from + i] << (9 * i);
        }
        return word;
    }

    private void judge(int board) {
        int bit = 1 << board;
        int xs = marks[board];
        int os = marks[9 + board];
        int free = free(board);
        if (HAS_LINE[xs] || HAS_LINE[os] || free == 0) {
            won[0] |= HAS_LINE[xs] ? bit : 0;
            won[1] |= HAS_LINE[os] ? bit : 0;
            open &= ~bit;
            marks[board] = 0;
            marks[9 + board] = 0;
        }
        ripe[0] = open & ((ripe[0] & ~bit) | ((GAPS[xs] & free) != 0 ? bit : 0));
        ripe[1] = open & ((ripe[1] & ~bit) | ((GAPS[os] & free) != 0 ? bit : 0));
        spoilt[0] = open & ((spoilt[0] & ~bit) | (HAS_LINE[xs | free] ? 0 : bit));
        spoilt[1] = open & ((spoilt[1] & ~bit) | (HAS_LINE[os | free] ? 0 : bit));
    }
}
