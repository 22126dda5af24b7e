package tictactoe.feature.puzzle;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import tictactoe.engine.Engine;
import tictactoe.engine.solver.WinSieve;
import tictactoe.rules.History;
import tictactoe.rules.Layout;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/**
 * Works out the puzzles of a run from its seed. Buttons hold only that seed, so it must always give the same ones.
 *
 * <p>None is ever a daily puzzle: those use up every short win of vanishing, which is therefore left out, and on 5x5 they
 * have more marks.
 */
final class RunComposer {
    private enum Start {
        THREAT,
        /** The first move threatens no line. */
        QUIET
    }

    /** So many puzzles of one kind. */
    private record Stage(int length, Variant board, int mostMarks, int winIn, Start start) {
        boolean beginsWith(Position position, int cell) {
            return position.play(cell).completing(position.turn()).isEmpty() == (start == Start.QUIET);
        }
    }

    private static final int MARKS_ON_FIVE = PuzzleCalendar.FEWEST_MARKS - 1;

    /** No two are of the same kind. The last starts over for as long as a run lasts. */
    private static final List<Stage> STAGES = List.of(
            new Stage(1, Variant.CLASSIC, 5, 2, Start.THREAT),
            new Stage(1, Variant.FOUR, 9, 2, Start.THREAT),
            new Stage(2, Variant.FIVE, MARKS_ON_FIVE, 2, Start.THREAT),
            new Stage(1, Variant.FOUR, 8, 3, Start.THREAT),
            new Stage(2, Variant.FIVE, MARKS_ON_FIVE, 3, Start.THREAT),
            new Stage(3, Variant.FIVE, MARKS_ON_FIVE, 3, Start.QUIET),
            new Stage(5, Variant.FIVE, MARKS_ON_FIVE, 4, Start.QUIET),
            new Stage(101, Variant.FIVE, MARKS_ON_FIVE, 5, Start.QUIET));

    private final WinSieve sieve = new WinSieve();

    /** Puzzles are numbered from 0. */
    static Variant boardOf(int number) {
        return stageOf(number).board();
    }

    /** Each puzzle of a stage has its own remainder of the {@link #spread}, so it repeats no other. */
    Puzzle compose(long seed, int number, Engine exact) {
        Stage stage = stageOf(number);
        Random random = new Random((seed * 1_000_003 + number) * 0x9E3779B97F4A7C15L);
        Layout layout = stage.board().layout();
        int[] cells = IntStream.range(0, layout.cells()).toArray();
        while (true) {
            // Either side may be the one to move.
            int marks = stage.mostMarks() - random.nextInt(2);
            for (int move = 0; move < marks; move++) {
                ArrayUtils.swap(cells, move, move + random.nextInt(cells.length - move));
            }
            if (spread(cells, marks, layout.side()) % stage.length() == number % stage.length()) {
                Optional<Puzzle> found = puzzleAfter(Arrays.copyOf(cells, marks), stage, exact);
                if (found.isPresent()) {
                    return found.get();
                }
            }
        }
    }

    private Optional<Puzzle> puzzleAfter(int[] moves, Stage stage, Engine exact) {
        History game = History.empty(stage.board());
        for (int cell : moves) {
            game = game.play(cell);
            if (game.position().isOver()) {
                return Optional.empty();
            }
        }
        Position position = game.position();
        return sieve.passes(position, stage.winIn(), cell -> stage.beginsWith(position, cell))
                ? Puzzle.in(game, stage.winIn(), exact)
                : Optional.empty();
    }

    private static Stage stageOf(int number) {
        int end = 0;
        for (Stage stage : STAGES) {
            end += stage.length();
            if (number < end) {
                return stage;
            }
        }
        return STAGES.get(STAGES.size() - 1);
    }

    /** The squared distances between the marks, doubled within a side. It is cheap, and the same for every image. */
    private static int spread(int[] moves, int marks, int side) {
        int sum = 0;
        for (int one = 1; one < marks; one++) {
            for (int other = 0; other < one; other++) {
                int down = moves[one] / side - moves[other] / side;
                int across = moves[one] % side - moves[other] % side;
                sum += (down * down + across * across) * (2 - (one - other) % 2);
            }
        }
        return sum;
    }
}
