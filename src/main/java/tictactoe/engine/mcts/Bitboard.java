package tictactoe.engine.mcts;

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

    /** By side, the boards where it lacks one free cell for a line. Closed boards may be among them. */
    private final int[] ripe = new int[2];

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
            ripen(board);
        }
        inPlay = position.inPlay();
        side = position.turn() == Mark.X ? 0 : 1;
    }

    void copy(Bitboard other) {
        System.arraycopy(other.marks, 0, marks, 0, marks.length);
        won[0] = other.won[0];
        won[1] = other.won[1];
        ripe[0] = other.ripe[0];
        ripe[1] = other.ripe[1];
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
        ripen(board);
        inPlay = (open & (1 << cell)) != 0 ? 1 << cell : open;
        side ^= 1;
    }

    /** Whether the side to move can win the game with its next move. */
    boolean canWinNow() {
        return (decisive(side) & inPlay) != 0;
    }

    /** Plays on by lot among sensible moves. Gives the half-points (0 to 2) of the side that had just moved. */
    int playout() {
        int mover = side ^ 1;
        while (!isOver()) {
            if (canWinNow()) {
                return side == mover ? 2 : 0;
            }
            int board = sensibleBoard();
            play(board, pick(sensibleCells(board)));
        }
        return 1;
    }

    /** Most moves have no choice of board, and drawing no lot for them is a good deal faster. */
    private int sensibleBoard() {
        return Integer.bitCount(inPlay) == 1 ? Integer.numberOfTrailingZeros(inPlay) : pick(prefer(inPlay, ripe[side]));
    }

    /** In order of need: not handing over the game, taking this board, and not giving a free move. */
    private int sensibleCells(int board) {
        int fatal = decisive(side ^ 1);
        int cells = fatal == 0 ? free(board) : prefer(free(board), open & ~fatal);
        cells = prefer(cells, GAPS[marks[9 * side + board]]);
        return prefer(cells, open);
    }

    /** The boards where a side would win the game if it were sent there. */
    private int decisive(int player) {
        return GAPS[won[player]] & ripe[player] & open;
    }

    private void ripen(int board) {
        int free = free(board);
        int others = ~(1 << board);
        ripe[0] = (ripe[0] & others) | (any(GAPS[marks[board]] & free) << board);
        ripe[1] = (ripe[1] & others) | (any(GAPS[marks[9 + board]] & free) << board);
    }

    /** The wanted part of a mask, or all of it if there is none. */
    private static int prefer(int mask, int wanted) {
        return mask & (wanted | (any(mask & wanted) - 1));
    }

    /** 1 if any bit is set, else 0. A branch here would be mispredicted too often. */
    private static int any(int mask) {
        return -mask >>> 31;
    }

    /** One of the mask's bits, drawn with a linear congruential generator. */
    private int pick(int mask) {
        seed = seed * 6364136223846793005L + 1442695040888963407L;
        return nthBit(mask, (int) (((seed >>> 32) * Integer.bitCount(mask)) >>> 32));
    }

    static int nthBit(int mask, int n) {
        return NTH[16 * mask + n];
    }
}
