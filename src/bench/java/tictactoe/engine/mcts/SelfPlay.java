package tictactoe.engine.mcts;

import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.rules.UltimatePosition;

/** Games of a network against itself, as examples for the next. For one thread only. */
final class SelfPlay {
    /** The network judges bad moves too, so it must see what follows from some. */
    private static final double RANDOM_MOVES = 0.08;

    private static final int MOST_RANDOM_OPENING = 8;
    private static final float LUCK = 0.06f;
    /** How much of a position's share comes from the rest of the game, and not from its own search. */
    private static final float HINDSIGHT = 0.6f;

    private final SearchTree tree;
    private final Budget budget;
    private final Bitboard board = new Bitboard();

    SelfPlay(Network network, int steps) {
        tree = new SearchTree(network, 100_000);
        budget = new Budget(Duration.ofDays(1), steps, LUCK);
    }

    Examples game(SplittableRandom random) {
        long[] words = new long[Bitboard.WORDS];
        long[] inputs = new long[81 * Bitboard.WORDS];
        float[] shares = new float[81];
        boolean[] leadsOn = new boolean[81];
        int opening = random.nextInt(MOST_RANDOM_OPENING + 1);
        int plies = 0;
        UltimatePosition position = UltimateGames.START;
        // The search needs no network for a position past these.
        for (board.load(position); !board.isOver() && !board.isDrawn() && !board.canWinNow(); plies++) {
            Shortlist found = tree.search(position, budget, random);
            Value value = found.value().orElseThrow();
            boolean atRandom = plies < opening || random.nextDouble() < RANDOM_MOVES;
            board.inputs(board.side(), words);
            System.arraycopy(words, 0, inputs, Bitboard.WORDS * plies, Bitboard.WORDS);
            shares[plies] = (float) value.share();
            leadsOn[plies] = !atRandom && value instanceof Value.Estimate;
            int cell = atRandom
                    ? Heuristics.RANDOM.decide(position, random).cell()
                    : found.cells().get(0);
            position = position.play(cell);
            board.play(cell);
        }
        for (int ply = plies - 2; ply >= 0; ply--) {
            if (leadsOn[ply]) {
                shares[ply] += HINDSIGHT * (1 - shares[ply + 1] - shares[ply]);
            }
        }
        return new Examples(Arrays.copyOf(inputs, Bitboard.WORDS * plies), Arrays.copyOf(shares, plies));
    }
}
