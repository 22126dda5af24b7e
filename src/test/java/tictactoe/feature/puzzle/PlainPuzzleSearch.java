package tictactoe.feature.puzzle;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tictactoe.rules.Variant;

/** Tries every move of a square board, with rules of its own and none of the engines' code. */
final class PlainPuzzleSearch {
    private static final int CELLS = (1 << 25) - 1;

    private record Question(long attacker, long defender, int moves) {}

    private final boolean vanishing;
    private final int side;
    private final int[] lines;
    private final Map<Question, Boolean> answers = new HashMap<>();

    PlainPuzzleSearch(Variant variant) {
        vanishing = variant == Variant.VANISHING;
        side = variant.layout().side();
        int length = Math.min(side, 4);
        IntStream.Builder found = IntStream.builder();
        for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
            for (int start = 0; start < side * side; start++) {
                int row = start / side + (length - 1) * step[0];
                int column = start % side + (length - 1) * step[1];
                int first = start;
                if (row < side && column >= 0 && column < side) {
                    found.add(IntStream.range(0, length)
                            .map(i -> 1 << (first + i * (step[0] * side + step[1])))
                            .sum());
                }
            }
        }
        lines = found.build().toArray();
    }

    /** The cells with which the side to move after this game can force a line within so many moves. */
    List<Integer> winningMoves(List<Integer> game, int moves) {
        long attacker = marksOf(game, game.size() % 2);
        long defender = marksOf(game, 1 - game.size() % 2);
        return Arrays.stream(cellsOf(free(attacker, defender)))
                .filter(cell -> winsBy(cell, attacker, defender, moves))
                .sorted()
                .boxed()
                .toList();
    }

    /** Whether either side has a line, or could make one with its next mark. */
    boolean hasLineOrThreat(List<Integer> game) {
        long x = marksOf(game, 0);
        long o = marksOf(game, 1);
        return hasLine(x) || hasLine(o) || (completing(x, o) | completing(o, x)) != 0;
    }

    /** Whether the side that made this game's last move could make a line with its next. */
    boolean endsInThreat(List<Integer> game) {
        return completing(marksOf(game, 1 - game.size() % 2), marksOf(game, game.size() % 2)) != 0;
    }

    private boolean wins(long attacker, long defender, int moves) {
        if (completing(attacker, defender) != 0) {
            return true;
        }
        if (moves == 1 || canBeBlockedForGood(attacker, defender)) {
            return false;
        }
        Question question = new Question(attacker, defender, moves);
        Boolean answer = answers.get(question);
        if (answer == null) {
            answer = Arrays.stream(choices(attacker, defender))
                    .anyMatch(cell -> winsBy(cell, attacker, defender, moves));
            answers.put(question, answer);
        }
        return answer;
    }

    private boolean winsBy(int cell, long before, long defender, int moves) {
        long attacker = place(before, cell);
        return hasLine(attacker)
                || (moves > 1
                        && free(attacker, defender) != 0
                        && completing(defender, attacker) == 0
                        && Arrays.stream(choices(defender, attacker))
                                .allMatch(reply -> wins(attacker, place(defender, reply), moves - 1)));
    }

    /** Erdős and Selfridge: so it is if the open lines, each halved for every mark that it lacks, sum to under a half. */
    private boolean canBeBlockedForGood(long attacker, long defender) {
        int sixteenths = 0;
        for (int line : lines) {
            sixteenths += (line & defender) == 0 ? 1 << Long.bitCount(line & attacker) : 0;
        }
        return side > 3 && sixteenths < 8;
    }

    /** A threat must be blocked. */
    private int[] choices(long mover, long other) {
        int threats = completing(other, mover);
        return cellsOf(threats != 0 ? threats : free(mover, other));
    }

    private int completing(long mover, long other) {
        int staying = (int) (vanishing ? withoutOldest(mover) : mover) & CELLS;
        int gaps = 0;
        for (int line : lines) {
            gaps |= Integer.bitCount(line & ~staying) == 1 ? line : 0;
        }
        return gaps & free(mover, other);
    }

    private boolean hasLine(long marks) {
        for (int line : lines) {
            if ((marks & line) == line) {
                return true;
            }
        }
        return false;
    }

    private int free(long one, long other) {
        return (int) ~(one | other) & ((1 << side * side) - 1);
    }

    /** A side's marks are a bit for each cell. On vanishing, its last three moves follow from bit 32, a byte each. */
    private long marksOf(List<Integer> game, int firstPly) {
        long marks = 0;
        for (int ply = firstPly; ply < game.size(); ply += 2) {
            marks = place(marks, game.get(ply));
        }
        return marks;
    }

    private long place(long marks, int cell) {
        if (!vanishing) {
            return marks | 1L << cell;
        }
        long order = ((marks >> 32) & 0xFFFF) << 8 | (cell + 1);
        return order << 32 | (withoutOldest(marks) & CELLS) | 1L << cell;
    }

    private static long withoutOldest(long marks) {
        return marks & ~((1L << (marks >> 48)) >> 1);
    }

    private static int[] cellsOf(int mask) {
        int[] cells = new int[Integer.bitCount(mask)];
        int rest = mask;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = Integer.numberOfTrailingZeros(rest);
            rest &= rest - 1;
        }
        return cells;
    }
}
