package tictactoe.engine;

import java.util.Arrays;
import tictactoe.rules.Grid;
import tictactoe.rules.Mark;
import tictactoe.rules.SmallBoard;
import tictactoe.rules.UltimatePosition;

/** A mutable Ultimate position for playouts, which allocate nothing. Side 0 is X, and every mask has nine bits. */
final class Bitboard {
    private static final int ALL = 0x1FF;
    private static final boolean[] HAS_LINE = new boolean[ALL + 1];
    private static final short[] GAPS = new short[ALL + 1];
    /** At {@code 16 * mask + n}, the index of the mask's nth set bit. */
    private static final byte[] NTH = new byte[16 * (ALL + 1)];

    static {
        for (int mask = 0; mask <= ALL; mask++) {
            HAS_LINE[mask] = Grid.THREE.lineWithin(mask) != 0;
            GAPS[mask] = (short) Grid.THREE.gaps(mask);
            int n = 0;
            for (int cell : Grid.cellsOf(mask)) {
                NTH[16 * mask + n++] = (byte) cell;
            }
        }
    }

    /** At {@code 9 * side + board}. */
    private final int[] marks = new int[18];

    private final int[] won = new int[2];
    private int open;
    private int inPlay;
    private int side;
    private long seed;

    void load(UltimatePosition position) {
        Arrays.fill(won, 0);
        open = 0;
        for (int board = 0; board < 9; board++) {
            SmallBoard small = position.boards().get(board);
            marks[board] = small.xs();
            marks[9 + board] = small.os();
            won[0] |= HAS_LINE[small.xs()] ? 1 << board : 0;
            won[1] |= HAS_LINE[small.os()] ? 1 << board : 0;
            open |= small.isOpen() ? 1 << board : 0;
        }
        inPlay = position.inPlay();
        side = position.turn() == Mark.X ? 0 : 1;
    }

    void copy(Bitboard other) {
        System.arraycopy(other.marks, 0, marks, 0, marks.length);
        won[0] = other.won[0];
        won[1] = other.won[1];
        open = other.open;
        inPlay = other.inPlay;
        side = other.side;
    }

    void seed(long value) {
        seed = value;
    }

    int inPlay() {
        return inPlay;
    }

    int free(int board) {
        return ALL & ~(marks[board] | marks[9 + board]);
    }

    boolean isOver() {
        return inPlay == 0;
    }

    boolean lastMoveWon() {
        return HAS_LINE[won[side ^ 1]];
    }

    void play(int board, int cell) {
        int mine = marks[9 * side + board] |= 1 << cell;
        if (HAS_LINE[mine]) {
            won[side] |= 1 << board;
            open = HAS_LINE[won[side]] ? 0 : open & ~(1 << board);
        } else if (free(board) == 0) {
            open &= ~(1 << board);
        }
        inPlay = (open & (1 << cell)) != 0 ? 1 << cell : open;
        side ^= 1;
    }

    /** Whether the side to move can win the game with its next move. */
    boolean canWinNow() {
        for (int boards = GAPS[won[side]] & inPlay; boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            if ((GAPS[marks[9 * side + board]] & free(board)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Plays on at random, but never past a win. Gives the half-points (0 to 2) of the side that had just moved. */
    int playout() {
        int mover = side ^ 1;
        while (inPlay != 0) {
            if (canWinNow()) {
                return side == mover ? 2 : 0;
            }
            int board = pick(inPlay);
            int free = free(board);
            int taking = GAPS[marks[9 * side + board]] & free;
            play(board, pick(taking != 0 ? taking : free));
        }
        return 1;
    }

    private int pick(int mask) {
        seed = seed * 6364136223846793005L + 1442695040888963407L;
        return NTH[16 * mask + (int) (((seed >>> 32) * Integer.bitCount(mask)) >>> 32)];
    }
}
