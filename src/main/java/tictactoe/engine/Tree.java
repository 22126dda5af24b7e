package tictactoe.engine;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.rules.UltimatePosition;

/**
 * A UCT tree in fixed arrays, reused from search to search. A node's figures are for the side whose move led to it.
 * Proven results are carried up: a position is won if one move wins, and otherwise settled once all its moves are.
 * A full tree stops growing and goes on with playouts.
 */
final class Tree {
    private static final int CAPACITY = 1 << 19;
    private static final float EXPLORATION = 0.7f;
    private static final int VISITS_BEFORE_GROWING = 2;
    private static final int PLAYOUTS_BETWEEN_CLOCKS = 128;

    // A proof is the half-points that the move is sure to earn.
    private static final byte UNPROVEN = -1;
    private static final byte LOSES = 0;
    private static final byte DRAWS = 1;
    private static final byte WINS = 2;

    private final int[] firstChild = new int[CAPACITY];
    private final int[] visits = new int[CAPACITY];
    private final int[] halfPoints = new int[CAPACITY];
    private final byte[] children = new byte[CAPACITY];
    private final byte[] move = new byte[CAPACITY];
    private final byte[] proof = new byte[CAPACITY];
    private final Bitboard root = new Bitboard();
    private final Bitboard board = new Bitboard();
    private int size;

    Shortlist search(UltimatePosition position, Duration time, int playouts, long seed) {
        long end = System.nanoTime() + time.toNanos();
        root.load(position);
        board.seed(seed);
        size = 0;
        add(0);
        board.copy(root);
        grow(0);
        // The first batch runs whatever the clock says, so that every move has been tried.
        do {
            for (int i = 0; i < PLAYOUTS_BETWEEN_CLOCKS && proof[0] == UNPROVEN && visits[0] < playouts; i++) {
                board.copy(root);
                visit(0);
            }
        } while (proof[0] == UNPROVEN && visits[0] < playouts && System.nanoTime() - end < 0);
        return choice(position);
    }

    /** Goes down from a node whose position is on the board, and gives the half-points that this earned. */
    private int visit(int node) {
        int earned;
        if (proof[node] == UNPROVEN && visits[node] == 0 && node != 0) {
            proof[node] = judge();
        }
        if (proof[node] != UNPROVEN) {
            earned = proof[node];
        } else if (children[node] == 0 && (visits[node] < VISITS_BEFORE_GROWING || !grow(node))) {
            earned = board.playout();
        } else {
            int child = select(node);
            board.play(UltimatePosition.boardOf(move[child]), UltimatePosition.withinBoard(move[child]));
            earned = WINS - visit(child);
            if (proof[child] != UNPROVEN) {
                proof[node] = settle(node);
            }
        }
        visits[node]++;
        halfPoints[node] += earned;
        return earned;
    }

    private byte judge() {
        if (board.isOver()) {
            return board.lastMoveWon() ? WINS : DRAWS;
        }
        return board.canWinNow() ? LOSES : UNPROVEN;
    }

    private byte settle(int node) {
        int best = LOSES;
        boolean allProven = true;
        for (int child = firstChild[node]; child < firstChild[node] + children[node]; child++) {
            best = Math.max(best, proof[child]);
            allProven &= proof[child] != UNPROVEN;
        }
        return best == WINS || allProven ? (byte) (WINS - best) : UNPROVEN;
    }

    private int select(int node) {
        float curiosity = EXPLORATION * (float) Math.sqrt(Math.log(visits[node] + 1));
        int best = firstChild[node];
        float highest = -1;
        for (int child = best, end = best + children[node]; child < end; child++) {
            if (visits[child] == 0) {
                return child;
            }
            float inverse = 1f / visits[child];
            float score = 0.5f * halfPoints[child] * inverse + curiosity * (float) Math.sqrt(inverse);
            if (score > highest && proof[child] != LOSES) {
                highest = score;
                best = child;
            }
        }
        return best;
    }

    private boolean grow(int node) {
        if (size + 81 > CAPACITY) {
            return false;
        }
        firstChild[node] = size;
        for (int boards = board.inPlay(); boards != 0; boards &= boards - 1) {
            int small = Integer.numberOfTrailingZeros(boards);
            for (int cells = board.free(small); cells != 0; cells &= cells - 1) {
                add(UltimatePosition.cell(small, Integer.numberOfTrailingZeros(cells)));
            }
        }
        children[node] = (byte) (size - firstChild[node]);
        return true;
    }

    private void add(int cell) {
        move[size] = (byte) cell;
        visits[size] = 0;
        halfPoints[size] = 0;
        children[size] = 0;
        proof[size++] = UNPROVEN;
    }

    private Shortlist choice(UltimatePosition position) {
        int best = firstChild[0];
        for (int child = best; child < firstChild[0] + children[0]; child++) {
            best = rank(child) > rank(best) ? child : best;
        }
        Value value = switch (proof[0]) {
            case LOSES -> Value.Exact.WIN;
            case DRAWS -> Value.Exact.DRAW;
            case WINS -> Value.Exact.LOSS;
            default -> new Value.Estimate(0.5 * halfPoints[best] / Math.max(1, visits[best]));
        };
        // Every move but a winning one may be searched first, so a win in one is looked for apart.
        List<Integer> winning = position.moves().stream()
                .filter(cell -> position.play(cell).win().isPresent())
                .toList();
        if (!winning.isEmpty()) {
            return new Shortlist(winning, Reason.WIN, Optional.of(Value.Exact.WIN), visits[0], Map.of());
        }
        return new Shortlist(List.of((int) move[best]), reason(value), Optional.of(value), visits[0], Map.of());
    }

    /** A proven win first, a proven loss last, and otherwise the move most tried. */
    private long rank(int child) {
        long standing = proof[child] == UNPROVEN ? DRAWS : proof[child];
        return standing << Integer.SIZE | visits[child];
    }

    private Reason reason(Value value) {
        if (children[0] == 1) {
            return Reason.ONLY_MOVE;
        }
        if (value == Value.Exact.WIN) {
            return Reason.FORCED_WIN;
        }
        return value == Value.Exact.DRAW ? Reason.HOLD : Reason.PLAYOUTS;
    }
}
