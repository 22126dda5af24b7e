package tictactoe.engine.solver;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import tictactoe.engine.Value;
import tictactoe.rules.Listable;

/**
 * Every position of a small board, solved backwards from the finished ones, so that play may go round in circles. A
 * position is won in n moves once a move leads to a loss in n - 1, and lost once every move leads to a win. What is
 * never decided is a draw.
 */
final class ListedSolution {
    /** In rising order, for a binary search. */
    private final int[] keys;

    /** For the side to move: one more than the moves to the end, negative for a loss, and 0 for a draw. */
    private final byte[] results;

    ListedSolution(Listable start) {
        keys = visitAll(start, position -> {}).stream().toArray();
        results = new byte[keys.length];
        int[][] children = new int[keys.length][];
        visitAll(start, position -> {
            int number = numberOf(position);
            children[number] = position.moves().stream()
                    .mapToInt(cell -> numberOf(position.play(cell)))
                    .toArray();
            if (position.isOver()) {
                results[number] =
                        (byte) Integer.signum(Value.Exact.atEnd(position).compareTo(Value.Exact.DRAW));
            }
        });
        solve(children);
    }

    /** For the side to move: above 0 a win, below 0 a loss, and larger by one for each move that is left at the end. */
    int score(Listable position) {
        int result = results[numberOf(position)];
        // A win that would come after the last move allowed is a draw.
        return Integer.signum(result) * Math.max(0, position.movesLeft() + 2 - Math.abs(result));
    }

    private int numberOf(Listable position) {
        return Arrays.binarySearch(keys, keyOf(position));
    }

    /** Those of nine cells take 24 bits at most. */
    private static int keyOf(Listable position) {
        return Math.toIntExact(position.key());
    }

    /** Visits each position once, by its shortest game, and gives their keys. */
    private static BitSet visitAll(Listable start, Consumer<Listable> visit) {
        BitSet seen = new BitSet();
        seen.set(keyOf(start));
        Queue<Listable> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Listable position = waiting.remove();
            visit.accept(position);
            for (int cell : position.moves()) {
                Listable child = position.play(cell);
                if (!seen.get(keyOf(child))) {
                    seen.set(keyOf(child));
                    waiting.add(child);
                }
            }
        }
        return seen;
    }

    private void solve(int[][] children) {
        boolean changed = true;
        for (int round = 2; changed; round++) {
            byte[] known = results.clone();
            changed = false;
            for (int number = 0; number < results.length; number++) {
                if (known[number] == 0 && children[number].length > 0) {
                    results[number] = (byte) (round * verdict(children[number], known));
                    changed |= results[number] != 0;
                }
            }
        }
    }

    private static int verdict(int[] children, byte[] known) {
        int verdict = -1;
        for (int child : children) {
            verdict = Math.max(verdict, -Integer.signum(known[child]));
        }
        return verdict;
    }
}
