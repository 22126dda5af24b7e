package tictactoe.engine.mcts;

import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Position;
import tictactoe.rules.UltimatePosition;

/**
 * The baseline for {@link Mcts}, on the same fast board: UCB1 with c = sqrt 2, one new node and one uniformly random
 * playout at a time, and the most visited move. For one thread only.
 */
final class TextbookUct implements Engine {
    private static final double EXPLORATION = Math.sqrt(2);
    private static final int PLAYOUTS_BETWEEN_CLOCKS = 64;

    private final Duration time;
    private final int playouts;
    private final RandomGenerator random;
    private final Bitboard start = new Bitboard();
    private final Bitboard board = new Bitboard();

    /** Its points are those of the side that played its cell. */
    private static final class Node {
        final int cell;
        Node[] children;
        int tried;
        int visits;
        double points;

        Node(int cell) {
            this.cell = cell;
        }
    }

    /** It stops at whichever limit comes first. */
    TextbookUct(Duration time, int playouts, RandomGenerator random) {
        this.time = time;
        this.playouts = playouts;
        this.random = random;
    }

    @Override
    public Shortlist consider(Position position) {
        long end = System.nanoTime() + time.toNanos();
        start.load((UltimatePosition) position);
        Node root = new Node(-1);
        do {
            for (int i = 0; i < PLAYOUTS_BETWEEN_CLOCKS && root.visits < playouts; i++) {
                board.copy(start);
                visit(root);
            }
        } while (root.visits < playouts && System.nanoTime() - end < 0);
        Node best = Arrays.stream(root.children)
                .max(Comparator.comparingInt(child -> child.visits))
                .orElseThrow();
        return new Shortlist(List.of(best.cell), Reason.LOOK_AHEAD, Optional.empty(), root.visits, Map.of());
    }

    private double visit(Node node) {
        double points;
        if (node.visits == 0 || board.isOver()) {
            points = playout();
        } else {
            Node child = select(node);
            board.play(child.cell);
            points = 1 - visit(child);
        }
        node.visits++;
        node.points += points;
        return points;
    }

    private Node select(Node node) {
        if (node.children == null) {
            node.children = shuffledMoves();
        }
        if (node.tried < node.children.length) {
            return node.children[node.tried++];
        }
        double log = Math.log(node.visits);
        Node best = null;
        double highest = -1;
        for (Node child : node.children) {
            double score = child.points / child.visits + EXPLORATION * Math.sqrt(log / child.visits);
            if (score > highest) {
                highest = score;
                best = child;
            }
        }
        return best;
    }

    private Node[] shuffledMoves() {
        Node[] moves = new Node[moveCount()];
        for (int n = 0; n < moves.length; n++) {
            int place = random.nextInt(n + 1);
            moves[n] = moves[place];
            moves[place] = new Node(nthMove(n));
        }
        return moves;
    }

    private double playout() {
        int plies = 0;
        for (; !board.isOver(); plies++) {
            board.play(nthMove((int) (((random.nextLong() >>> 32) * moveCount()) >>> 32)));
        }
        if (!board.lastMoveWon()) {
            return 0.5;
        }
        return plies % 2 == 0 ? 1 : 0;
    }

    private int moveCount() {
        int count = 0;
        for (int boards = board.inPlay(); boards != 0; boards &= boards - 1) {
            count += Integer.bitCount(board.free(Integer.numberOfTrailingZeros(boards)));
        }
        return count;
    }

    private int nthMove(int n) {
        int left = n;
        for (int boards = board.inPlay(); ; boards &= boards - 1) {
            int small = Integer.numberOfTrailingZeros(boards);
            int free = board.free(small);
            if (left < Integer.bitCount(free)) {
                return UltimatePosition.cell(small, nthBit(free, left));
            }
            left -= Integer.bitCount(free);
        }
    }

    private static int nthBit(int mask, int n) {
        int rest = mask;
        for (int i = 0; i < n; i++) {
            rest &= rest - 1;
        }
        return Integer.numberOfTrailingZeros(rest);
    }
}
