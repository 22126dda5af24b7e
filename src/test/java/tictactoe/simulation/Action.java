package tictactoe.simulation;

import tictactoe.common.Named;

/** The buttons that the simulation tells apart, whichever feature has them. */
enum Action implements Named {
    CELL,
    CHOOSE_BOARD,
    ACCEPT,
    WITHDRAW,
    CONFIRM,
    CONFIRM_ABORT,
    SHOW_BOARD,
    REMATCH,
    HINT,
    UNDO,
    REVIEW,
    WATCH_STEP,
    SHARE_STATS,
    SHARE_GAME,
    RESUME,
    TOURNAMENT,
    JOIN,
    NEXT_GAME,
    SIGN_UP,
    SIGN_OUT,
    NEXT_WEEK,
    LEAVE,
    END,
    MY_GAMES,
    DAILY_PUZZLE,
    PUZZLE_RUN,
    SOLVE
}
