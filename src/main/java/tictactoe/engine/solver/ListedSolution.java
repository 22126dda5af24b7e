package tictactoe.engine.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.engine.Value;
import tictactoe.rules.Listable;

/**
 * Every position of a small board, solved backwards from the finished ones, so that play may go round in circles. A
 * position is won in n moves once a move leads to a loss in n - 1, and lost once every move leads to a win. What is
 * never decided is a draw.
 */
final class ListedSolution {
    /** In rising order, for a binary search. */
    private final long[] keys;

    /** For the side to move: one more than the moves to the end, negative for a loss, and 0 for a draw. */
    private final byte[] results;

    ListedSolution(Listable start) {
        List<Listable> positions = new ArrayList<>(List.of(start));
        Map<Long, Integer> numbers = new HashMap<>(Map.of(start.key(), 0));
        List<int[]> children = new ArrayList<>();
        for (int next = 0; next < positions.size(); next++) {
            Listable position = positions.get(next);
            List<Integer> moves = position.moves();
            int[] after = new int[moves.size()];
            for (int move = 0; move < after.length; move++) {
                Listable child = position.play(moves.get(move));
                after[move] = numbers.computeIfAbsent(child.key(), key -> positions.size());
                if (after[move] == positions.size()) {
                    positions.add(child);
                }
            }
            children.add(after);
        }
        byte[] solved = solve(positions, children);
        keys = positions.stream().mapToLong(Listable::key).sorted().toArray();
        results = new byte[keys.length];
        for (int number = 0; number < solved.length; number++) {
            results[Arrays.binarySearch(keys, positions.get(number).key())] = solved[number];
        }
    }

    /** For the side to move: above 0 a win, below 0 a loss, and larger by one for each move that is left at the end. */
    int score(Listable position) {
        int result = results[Arrays.binarySearch(keys, position.key())];
        // A win that would come after the last move allowed is a draw.
        return Integer.signum(result) * Math.max(0, position.movesLeft() + 2 - Math.abs(result));
    }

    private static byte[] solve(List<Listable> positions, List<int[]> children) {
        byte[] results = new byte[positions.size()];
        for (int number = 0; number < results.length; number++) {
            if (children.get(number).length == 0) {
                results[number] = (byte)
                        Integer.signum(Value.Exact.atEnd(positions.get(number)).compareTo(Value.Exact.DRAW));
            }
        }
        boolean changed = true;
        for (int round = 2; changed; round++) {
            byte[] known = results.clone();
            changed = false;
            for (int number = 0; number < results.length; number++) {
                if (known[number] == 0 && children.get(number).length > 0) {
                    results[number] = (byte) (round * verdict(children.get(number), known));
                    changed |= results[number] != 0;
                }
            }
        }
        return results;
    }

    private static int verdict(int[] children, byte[] known) {
        int verdict = -1;
        for (int child : children) {
            verdict = Math.max(verdict, -Integer.signum(known[child]));
        }
        return verdict;
    }
}
