package tictactoe.feature.puzzle;

import java.util.List;
import java.util.stream.IntStream;
import tictactoe.common.Named;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.rules.History;

/** One try at a puzzle, against the longest defence. */
public record Attempt(Puzzle puzzle, History history, Status status) {
    public enum Status implements Named {
        PLAYING,
        SOLVED,
        /** The reply holds a draw. */
        HELD,
        LOST,
        /** It still wins, but not in time. */
        TOO_SLOW
    }

    public static Attempt of(Puzzle puzzle) {
        return new Attempt(puzzle, puzzle.start(), Status.PLAYING);
    }

    /** A try with these moves of one's own, less any that cannot be made. */
    static Attempt of(Puzzle puzzle, List<Integer> moves, Engine exact) {
        Attempt attempt = of(puzzle);
        for (int cell : moves) {
            attempt = attempt.allows(cell) ? attempt.play(cell, exact) : attempt;
        }
        return attempt;
    }

    /** The puzzle played out by an exact engine. */
    public static Attempt solved(Puzzle puzzle, Engine exact) {
        Attempt attempt = of(puzzle);
        while (attempt.status == Status.PLAYING) {
            attempt = attempt.play(
                    exact.consider(attempt.history.position()).cells().get(0), exact);
        }
        return attempt;
    }

    boolean allows(int cell) {
        return status == Status.PLAYING && history.position().allows(cell);
    }

    public boolean hasFailed() {
        return status != Status.PLAYING && status != Status.SOLVED;
    }

    /** The moves of both sides since the start. */
    public List<Integer> line() {
        return history.cells().subList(puzzle.start().length(), history.length());
    }

    /** The line of a try that is over, with best play from there: to the loss, or until the puzzle's moves are spent. */
    public List<Integer> playedOut(Engine exact) {
        int start = puzzle.start().length();
        History game = history;
        while (!game.position().isOver() && (status == Status.LOST || game.length() < start + 2 * puzzle.winIn())) {
            game = game.play(exact.consider(game.position()).cells().get(0));
        }
        return game.cells().subList(start, game.length());
    }

    public List<Integer> ownMoves() {
        return IntStream.range(0, (line().size() + 1) / 2)
                .mapToObj(move -> line().get(2 * move))
                .toList();
    }

    int movesLeft() {
        return puzzle.winIn() - ownMoves().size();
    }

    /** A move that it {@linkplain #allows allows}, and the reply. */
    public Attempt play(int cell, Engine exact) {
        History moved = history.play(cell);
        if (moved.position().isOver()) {
            return new Attempt(puzzle, moved, moved.position().win().isPresent() ? Status.SOLVED : Status.HELD);
        }
        Shortlist defence = exact.consider(moved.position());
        History answered = moved.play(defence.cells().get(0));
        return new Attempt(
                puzzle,
                answered,
                switch ((Value.Exact) defence.value().orElseThrow()) {
                    case WIN -> Status.LOST;
                    case DRAW -> Status.HELD;
                    case LOSS ->
                        exact.consider(answered.position()).winIn() < movesLeft() ? Status.PLAYING : Status.TOO_SLOW;
                });
    }
}
