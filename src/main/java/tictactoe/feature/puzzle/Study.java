package tictactoe.feature.puzzle;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Engine;
import tictactoe.rules.History;

/**
 * A try as the board shows it. Once it is over, its lines can be stepped through.
 *
 * @param tried its moves and what they lead to, if it is over
 * @param solution the moves of both sides, if they may be shown and the try did not find them
 */
record Study(Attempt attempt, List<Integer> tried, List<Integer> solution, Cursor cursor) {
    /** So many moves into one of the two lines. */
    record Cursor(boolean onSolution, int moves) {
        /** No line has half as many moves. */
        static final int CODES = 128;

        /** Where a try has got to, which is what shows before any step. */
        static final Cursor LATEST = new Cursor(false, CODES / 2 - 1);

        static Cursor of(int code) {
            return new Cursor(code % 2 == 1, code / 2);
        }

        int code() {
            return 2 * moves + (onSolution ? 1 : 0);
        }
    }

    static Study unplayed(Puzzle puzzle) {
        return new Study(Attempt.of(puzzle), List.of(), List.of(), new Cursor(false, 0));
    }

    /** A cursor that is on no line is moved to one. */
    static Study of(Attempt attempt, boolean reveals, Cursor wanted, Engine exact) {
        List<Integer> tried = attempt.status() == Attempt.Status.PLAYING ? List.of() : attempt.playedOut(exact);
        List<Integer> solution = reveals && attempt.status() != Attempt.Status.SOLVED
                ? Attempt.solved(attempt.puzzle(), exact).line()
                : List.of();
        List<Integer> line = wanted.onSolution() ? solution : tried;
        Cursor cursor = !line.isEmpty() && wanted.moves() <= line.size()
                ? wanted
                : new Cursor(
                        tried.isEmpty() && !solution.isEmpty(), attempt.line().size());
        return new Study(attempt, tried, solution, cursor);
    }

    boolean isPlaying() {
        return line().isEmpty();
    }

    /** The one that the cursor is on. */
    List<Integer> line() {
        return cursor.onSolution() ? solution : tried;
    }

    History shown() {
        if (isPlaying()) {
            return attempt.history();
        }
        History game = attempt.puzzle().start();
        for (int cell : line().subList(0, cursor.moves())) {
            game = game.play(cell);
        }
        return game;
    }

    /** It stops at either end. */
    Cursor stepped(int moves) {
        return new Cursor(cursor.onSolution(), Math.max(0, Math.min(line().size(), cursor.moves() + moves)));
    }

    /** The telling move of the other line, if there are two. */
    Optional<Cursor> otherLine() {
        if (tried.isEmpty() || solution.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(cursor.onSolution() ? Cursor.LATEST : new Cursor(true, 1));
    }
}
