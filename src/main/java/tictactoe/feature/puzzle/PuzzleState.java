package tictactoe.feature.puzzle;

import java.util.List;
import tictactoe.engine.Engine;

/**
 * All that a puzzle's message shows.
 *
 * @param solution the moves of both sides, once every try has failed
 */
record PuzzleState(PuzzleProgress progress, boolean practice, Attempt attempt, List<Integer> solution) {
    static PuzzleState of(PuzzleProgress progress, boolean practice, Attempt attempt, Engine exact) {
        return new PuzzleState(
                progress,
                practice,
                attempt,
                progress.isOver() && !progress.solved()
                        ? Attempt.solved(attempt.puzzle(), exact).line()
                        : List.of());
    }

    /** Where the next click starts from. After a wrong move that is the start. */
    PuzzleStep step() {
        return new PuzzleStep(
                progress.day(), practice, progress.failed(), attempt.hasFailed() ? List.of() : attempt.ownMoves());
    }
}
