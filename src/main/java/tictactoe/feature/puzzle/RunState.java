package tictactoe.feature.puzzle;

/**
 * All that a run's message shows.
 *
 * @param afterSolve whether the click solved the puzzle before this one
 */
record RunState(RunStep step, Study study, boolean afterSolve) {
    /** With a miss that is on show counted. */
    RunStep standing() {
        return study.attempt().hasFailed() ? step.next(true) : step;
    }
}
