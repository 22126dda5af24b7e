package tictactoe.engine.mcts;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.rules.UltimatePosition;

/**
 * A search tree in fixed arrays, reused from search to search. Each step goes down to the most promising leaf and has
 * the network judge all of its moves. A node's figures are for the side whose move led to it. Proofs are carried up: a
 * position is won if one move wins, and otherwise settled once all its moves are.
 */
final class SearchTree {
    /** One of the root's moves. A proof that took no visit is of a game that ends at once, or with the reply. */
    record Branch(int cell, Value worth, int visits) {}

    /** At 16 bytes each, 6.9 MB. */
    private static final int NODES = 430_000;

    private static final int ROOT = 0;
    private static final int MOST_MOVES = 81;
    private static final int STEPS_BETWEEN_CLOCKS = 32;

    private static final float EXPLORATION = 0.35f;
    /** A move that looks this much worse than the best has an eighth of its prior. */
    private static final float PRIOR_GAP = 0.15f;
    /** How far a position's share leans from the average of the moves tried towards the best of them. */
    private static final float GREED = 0.5f;

    private static final int WHOLE_PRIOR = Byte.MAX_VALUE;

    // A proof is the half-points that the move is sure to earn.
    private static final byte UNPROVEN = -1;
    private static final byte LOSES = 0;
    private static final byte DRAWS = 1;
    private static final byte WINS = 2;

    private final int[] firstChild;
    private final int[] visits;
    private final float[] share;
    private final byte[] prior;
    private final byte[] children;
    private final byte[] move;
    private final byte[] proof;

    private final Evaluator evaluator;
    private final Bitboard start = new Bitboard();
    private final Bitboard board = new Bitboard();
    private final Bitboard next = new Bitboard();
    /** What chance adds to the share of each of the root's moves. */
    private final float[] luck = new float[MOST_MOVES];

    private final float[] weights = new float[MOST_MOVES];
    private @Nullable UltimatePosition searched;
    private int size;
    private long judged;

    SearchTree(Network network) {
        this(network, NODES);
    }

    /** There must be room for a few hundred nodes. */
    SearchTree(Network network, int nodes) {
        evaluator = new Evaluator(network);
        firstChild = new int[nodes];
        visits = new int[nodes];
        share = new float[nodes];
        prior = new byte[nodes];
        children = new byte[nodes];
        move = new byte[nodes];
        proof = new byte[nodes];
    }

    /** With room for just so many steps. */
    static SearchTree forSteps(Network network, int steps) {
        return new SearchTree(network, 1 + steps * MOST_MOVES);
    }

    /** What a new tree makes of every move in so many steps. */
    List<Branch> explore(UltimatePosition position, int steps) {
        setRoot(position, false);
        searchUntil(steps);
        return childrenOf(ROOT)
                .mapToObj(child -> new Branch(move[child], worth(child), visits[child]))
                .toList();
    }

    long judged() {
        return judged;
    }

    /** Takes one step whatever the budget, which finds a win in one and every loss in one. */
    Shortlist search(UltimatePosition position, Budget budget, RandomGenerator random) {
        long end = System.nanoTime() + budget.time().toNanos();
        for (int i = 0; i < MOST_MOVES; i++) {
            luck[i] = budget.luck() * (random.nextFloat() - 0.5f);
        }
        judged = 0;
        setRoot(position, budget.keepsTree());
        do {
            searchUntil(Math.min(budget.steps(), visits[ROOT] + STEPS_BETWEEN_CLOCKS));
        } while (proof[ROOT] == UNPROVEN
                && visits[ROOT] < budget.steps()
                && (visits[ROOT] < budget.fewestSteps() || System.nanoTime() - end < 0));
        int best = choice();
        return new Shortlist(List.of((int) move[best]), reason(best), Optional.of(value(best)), judged, Map.of());
    }

    /** Goes on from what the last search learnt, if this position is one or two moves on from that one. */
    private void setRoot(UltimatePosition position, boolean keepsTree) {
        start.load(position);
        evaluator.setRoot(start);
        OptionalInt known = keepsTree && searched != null
                ? find(ROOT, searched, position, 2).findFirst()
                : OptionalInt.empty();
        searched = position;
        if (known.isPresent()) {
            keepOnly(cutBack(known.getAsInt(), 0));
        } else {
            size = 0;
            add(0, UNPROVEN, 0);
        }
    }

    /** The grown nodes for the wanted position, within so many moves below a node. */
    private IntStream find(int node, UltimatePosition at, UltimatePosition wanted, int moves) {
        return childrenOf(node)
                .filter(child -> moves > 0 && children[child] > 0)
                .flatMap(child -> {
                    UltimatePosition after = at.play(move[child]);
                    return after.equals(wanted) ? IntStream.of(child) : find(child, after, wanted, moves - 1);
                });
    }

    private IntStream childrenOf(int node) {
        return IntStream.range(firstChild[node], firstChild[node] + children[node]);
    }

    private void searchUntil(int steps) {
        while (proof[ROOT] == UNPROVEN && visits[ROOT] < steps) {
            for (int fewest = 8; size + MOST_MOVES > move.length; fewest *= 2) {
                BitSet kept = cutBack(ROOT, fewest);
                // Freeing only a little would soon call for another cut.
                if (kept.cardinality() <= move.length / 2) {
                    keepOnly(kept);
                }
            }
            board.copy(start);
            visit(ROOT);
        }
    }

    /** Goes down from an unproven node whose position is on the board. */
    private void visit(int node) {
        if (children[node] == 0) {
            grow(node);
        } else {
            int child = select(node);
            board.play(move[child]);
            visit(child);
        }
        visits[node]++;
        update(node);
    }

    /** The move with the best share, plus a bonus for a good prior and few visits. Proven ones have no more to teach. */
    private int select(int node) {
        int first = firstChild[node];
        float curiosity = EXPLORATION * (float) Math.sqrt(visits[node]) / WHOLE_PRIOR;
        int best = first;
        float highest = Float.NEGATIVE_INFINITY;
        for (int child = first, end = first + children[node]; child < end; child++) {
            float score = share[child]
                    + curiosity * prior[child] / (1 + visits[child])
                    + (node == ROOT ? luck[child - first] : 0);
            if (score > highest && proof[child] == UNPROVEN) {
                highest = score;
                best = child;
            }
        }
        return best;
    }

    /** Works a node out anew from its moves, so that one which is proved to lose leaves no trace. */
    private void update(int node) {
        int sure = LOSES;
        float best = -1;
        float sum = 0;
        int tried = 0;
        for (int child = firstChild[node], end = child + children[node]; child < end; child++) {
            if (proof[child] == UNPROVEN) {
                best = share[child] > best ? share[child] : best;
                sum += share[child] * visits[child];
                tried += visits[child];
            } else {
                sure = Math.max(sure, proof[child]);
            }
        }
        if (sure == WINS || best < 0) {
            proof[node] = (byte) (WINS - sure);
            share[node] = 0.5f * proof[node];
        } else {
            float hoped = tried == 0 ? best : GREED * best + (1 - GREED) * sum / tried;
            share[node] = 1 - (sure == DRAWS && hoped < 0.5f ? 0.5f : hoped);
        }
    }

    private void grow(int node) {
        int first = size;
        evaluator.setParent(board);
        for (int boards = board.inPlay(); boards != 0; boards &= boards - 1) {
            int small = Integer.numberOfTrailingZeros(boards);
            for (int cells = board.free(small); cells != 0; cells &= cells - 1) {
                addMove(small, Integer.numberOfTrailingZeros(cells));
            }
        }
        firstChild[node] = first;
        children[node] = (byte) (size - first);
        judged += size - first;
        setPriors(first, size);
    }

    private void addMove(int small, int within) {
        next.copy(board);
        next.play(small, within);
        byte result = next.lastMoveWon() ? WINS : next.canWinNow() ? LOSES : next.isDrawn() ? DRAWS : UNPROVEN;
        add(
                UltimatePosition.cell(small, within),
                result,
                result == UNPROVEN ? 1 - evaluator.share(next) : 0.5f * result);
    }

    private void add(int cell, byte result, float estimate) {
        move[size] = (byte) cell;
        visits[size] = 0;
        share[size] = estimate;
        children[size] = 0;
        proof[size++] = result;
    }

    private void setPriors(int first, int end) {
        float best = 0;
        for (int child = first; child < end; child++) {
            best = share[child] > best ? share[child] : best;
        }
        float total = 0;
        for (int child = first; child < end; child++) {
            float nearness = PRIOR_GAP / (PRIOR_GAP + best - share[child]);
            weights[child - first] = nearness * nearness * nearness;
            total += weights[child - first];
        }
        for (int child = first; child < end; child++) {
            prior[child] = (byte) (1 + (int) ((WHOLE_PRIOR - 1) * weights[child - first] / total));
        }
    }

    /** Forgets the moves of every node below this one that is proven or has few visits, and gives the nodes that are left. */
    private BitSet cutBack(int top, int fewestVisits) {
        BitSet kept = new BitSet(size);
        kept.set(top);
        for (int node = top; node >= 0; node = kept.nextSetBit(node + 1)) {
            if (node != top && (visits[node] < fewestVisits || proof[node] != UNPROVEN)) {
                children[node] = 0;
            }
            kept.set(firstChild[node], firstChild[node] + children[node]);
        }
        return kept;
    }

    /** Children stand after their parent, so the first node that is kept becomes the root. */
    private void keepOnly(BitSet kept) {
        int[] from = kept.stream().toArray();
        for (size = 0; size < from.length; size++) {
            int old = from[size];
            firstChild[size] = children[old] == 0 ? 0 : Arrays.binarySearch(from, firstChild[old]);
            visits[size] = visits[old];
            share[size] = share[old];
            prior[size] = prior[old];
            children[size] = children[old];
            move[size] = move[old];
            proof[size] = proof[old];
        }
    }

    /** Within a standing, the move most tried: the most trusted or, of lost moves, the hardest to refute. */
    private int choice() {
        int first = firstChild[ROOT];
        boolean drawInHand = childrenOf(ROOT).anyMatch(child -> proof[child] == DRAWS);
        return childrenOf(ROOT)
                .boxed()
                .max(Comparator.comparingDouble((Integer child) -> standing(child, drawInHand))
                        .thenComparingInt(child -> visits[child])
                        .thenComparingDouble(child -> share[child] + luck[child - first]))
                .orElseThrow();
    }

    /** An unproven move stands between the proven results, on whichever side of a sure draw it promises to be. */
    private double standing(int child, boolean drawInHand) {
        if (proof[child] != UNPROVEN) {
            return proof[child];
        }
        return drawInHand && share[child] > 0.5 ? DRAWS + 0.5 : DRAWS - 0.5;
    }

    private Value worth(int child) {
        return proof[child] == UNPROVEN ? new Value.Estimate(share[child]) : Value.Exact.ofScore(proof[child] - DRAWS);
    }

    private Value value(int best) {
        return switch (proof[ROOT]) {
            case LOSES -> Value.Exact.WIN;
            case DRAWS -> Value.Exact.DRAW;
            case WINS -> Value.Exact.LOSS;
            default -> new Value.Estimate(share[best]);
        };
    }

    private Reason reason(int best) {
        if (start.canWinNow()) {
            return Reason.WIN;
        }
        if (children[ROOT] == 1) {
            return Reason.ONLY_MOVE;
        }
        return switch (proof[best]) {
            case WINS -> Reason.FORCED_WIN;
            case DRAWS -> Reason.HOLD;
            default -> Reason.LOOK_AHEAD;
        };
    }
}
