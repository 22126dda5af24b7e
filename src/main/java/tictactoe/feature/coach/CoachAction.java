package tictactoe.feature.coach;

import tictactoe.common.Named;

enum CoachAction implements Named {
    HINT,
    UNDO,
    REVIEW,
    REVIEW_STEP,
    WATCH_STEP
}
