package tictactoe.feature.coach;

import tictactoe.common.Named;

enum CoachAction implements Named {
    HINT,
    UNDO,
    REVIEW,
    /** These two have a slot for their turn, and a step for their argument. */
    REVIEW_STEP,
    REVIEW_STEP_COLOURED,
    /** These three have a step for their turn, and a cell or a small board for their argument. */
    REVIEW_TRY,
    REVIEW_BOARD,
    REVIEW_BOARD_COLOURED,
    WATCH_STEP
}
