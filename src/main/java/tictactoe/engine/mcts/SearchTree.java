package tictactoe.engine.mcts;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.rules.UltimatePosition;

/**
 * A UCT tree in fixed arrays, reused from search to search. A node's figures are for the side whose move led to it.
 * Proven results are carried up: a position is won if one move wins, and otherwise settled once all its moves are.
 * A full tree stops growing and goes on with playouts.
 */
final class SearchTree {
    /** At 16 bytes each, 7.2 MB. */
    private static final int NODES = 450_000;

    private static final int ROOT = 0;
    private static final int MOST_MOVES = 81;
    private static final float EXPLORATION = 0.6f;
    private static final int VISITS_BEFORE_GROWING = 8;
    private static final int PLAYOUTS_BETWEEN_CLOCKS = 64;

    /** Made whatever the limits say, so that every move has been tried a few times. */
    private static final int FEWEST_PLAYOUTS = 256;

    /** How many playouts' weight the average of all moves has in the estimate for the best. */
    private static final int DOUBT = 50;

    // A proof is the half-points that the move is sure to earn.
    private static final byte UNPROVEN = -1;
    private static final byte LOSES = 0;
    private static final byte DRAWS = 1;
    private static final byte WINS = 2;

    private final int[] firstChild;
    private final int[] visits;
    private final int[] halfPoints;
    private final byte[] children;
    private final byte[] move;
    private final byte[] proof;
    private final boolean[] hasDrawingChild;
    private final Bitboard start = new Bitboard();
    private final Bitboard board = new Bitboard();
    private int size;

    SearchTree() {
        this(NODES);
    }

    /** There must be room for the root and its moves. */
    SearchTree(int nodes) {
        firstChild = new int[nodes];
        visits = new int[nodes];
        halfPoints = new int[nodes];
        children = new byte[nodes];
        move = new byte[nodes];
        proof = new byte[nodes];
        hasDrawingChild = new boolean[nodes];
    }

    Shortlist search(UltimatePosition position, Duration time, int playouts, long seed) {
        long end = System.nanoTime() + time.toNanos();
        start.load(position);
        board.copy(start);
        board.seed(seed);
        size = 0;
        add(0);
        grow(ROOT);
        searchUntil(FEWEST_PLAYOUTS);
        while (proof[ROOT] == UNPROVEN && visits[ROOT] < playouts && System.nanoTime() - end < 0) {
            searchUntil(Math.min(playouts, visits[ROOT] + PLAYOUTS_BETWEEN_CLOCKS));
        }
        int best = choice();
        return new Shortlist(List.of((int) move[best]), reason(best), Optional.of(value(best)), visits[ROOT], Map.of());
    }

    private void searchUntil(int playouts) {
        while (proof[ROOT] == UNPROVEN && visits[ROOT] < playouts) {
            board.copy(start);
            visit(ROOT);
        }
    }

    /** Goes down from an unproven node whose position is on the board, and gives the half-points that this earned. */
    private int visit(int node) {
        if (visits[node] >= VISITS_BEFORE_GROWING && children[node] == 0) {
            grow(node);
        }
        int earned = children[node] == 0 ? judge(node) : descend(node);
        visits[node]++;
        halfPoints[node] += earned;
        return earned;
    }

    private int judge(int leaf) {
        if (board.isOver()) {
            proof[leaf] = board.lastMoveWon() ? WINS : DRAWS;
        } else if (board.canWinNow()) {
            proof[leaf] = LOSES;
        }
        return proof[leaf] == UNPROVEN ? board.playout() : proof[leaf];
    }

    private int descend(int node) {
        int child = select(node);
        board.play(UltimatePosition.boardOf(move[child]), UltimatePosition.withinBoard(move[child]));
        int reply = visit(child);
        if (proof[child] != UNPROVEN) {
            hasDrawingChild[node] |= proof[child] == DRAWS;
            proof[node] = settle(node);
        }
        if (proof[node] != UNPROVEN) {
            return proof[node];
        }
        // Nobody plays a doubtful move with a sure draw in hand, so trying one out costs nothing.
        return hasDrawingChild[node] && share(child) < 0.5 ? DRAWS : WINS - reply;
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

    /** UCB1 among the unproven moves, since there is nothing more to learn about the others. */
    private int select(int node) {
        int first = firstChild[node];
        int end = first + children[node];
        float curiosity = EXPLORATION * (float) Math.sqrt(Math.log(visits[node] + 1));
        int best = first;
        float highest = -1;
        for (int child = first; child < end; child++) {
            if (visits[child] == 0) {
                return child;
            }
            float inverse = 1f / visits[child];
            float score = 0.5f * halfPoints[child] * inverse + curiosity * (float) Math.sqrt(inverse);
            if (score > highest && proof[child] == UNPROVEN) {
                highest = score;
                best = child;
            }
        }
        return best;
    }

    private void grow(int node) {
        if (size + MOST_MOVES > move.length) {
            return;
        }
        firstChild[node] = size;
        for (int boards = board.inPlay(); boards != 0; boards &= boards - 1) {
            int small = Integer.numberOfTrailingZeros(boards);
            for (int cells = board.free(small); cells != 0; cells &= cells - 1) {
                add(UltimatePosition.cell(small, Integer.numberOfTrailingZeros(cells)));
            }
        }
        children[node] = (byte) (size - firstChild[node]);
    }

    private void add(int cell) {
        move[size] = (byte) cell;
        visits[size] = 0;
        halfPoints[size] = 0;
        children[size] = 0;
        hasDrawingChild[size] = false;
        proof[size++] = UNPROVEN;
    }

    /** Within a standing, the move most tried: the most trusted or, of lost moves, the hardest to refute. */
    private int choice() {
        return IntStream.range(firstChild[ROOT], firstChild[ROOT] + children[ROOT])
                .boxed()
                .max(Comparator.comparingDouble(this::standing).thenComparingInt(child -> visits[child]))
                .orElseThrow();
    }

    /** An unproven move stands between the proven results, on whichever side of a sure draw it promises to be. */
    private double standing(int child) {
        if (proof[child] != UNPROVEN) {
            return proof[child];
        }
        return hasDrawingChild[ROOT] && share(child) > 0.5 ? DRAWS + 0.5 : DRAWS - 0.5;
    }

    private Value value(int best) {
        return switch (proof[ROOT]) {
            case LOSES -> Value.Exact.WIN;
            case DRAWS -> Value.Exact.DRAW;
            case WINS -> Value.Exact.LOSS;
            default -> new Value.Estimate(proof[best] == DRAWS ? 0.5 : estimate(best));
        };
    }

    /** The best of many little-tried moves was mostly lucky, so its share is drawn towards that of them all. */
    private double estimate(int best) {
        double estimate = (share(best) * visits[best] + (1 - share(ROOT)) * DOUBT) / (visits[best] + DOUBT);
        return hasDrawingChild[ROOT] ? Math.max(0.5, estimate) : estimate;
    }

    private double share(int node) {
        return 0.5 * halfPoints[node] / visits[node];
    }

    private Reason reason(int best) {
        // Every move is tried once before any is searched, so a win in one is the first to be proved.
        if (start.canWinNow()) {
            return Reason.WIN;
        }
        if (children[ROOT] == 1) {
            return Reason.ONLY_MOVE;
        }
        return switch (proof[best]) {
            case WINS -> Reason.FORCED_WIN;
            case DRAWS -> Reason.HOLD;
            default -> Reason.PLAYOUTS;
        };
    }
}
