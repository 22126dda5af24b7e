package tictactoe.feature.puzzle;

import java.util.List;
import tictactoe.engine.Engine;

/** All that the message of a day's puzzle shows. */
record PuzzleState(PuzzleProgress progress, Study study) {
    /** The solution is held back while tries are left. */
    static PuzzleState of(PuzzleProgress progress, Attempt attempt, Study.Cursor cursor, Engine exact) {
        return new PuzzleState(progress, Study.of(attempt, progress.isOver(), cursor, exact));
    }

    PuzzleStep step() {
        return new PuzzleStep(progress.day(), progress.failed(), study.attempt().ownMoves());
    }

    PuzzleStep start() {
        return new PuzzleStep(progress.day(), progress.failed(), List.of());
    }
}
