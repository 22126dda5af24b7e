package tictactoe.feature.play;

import tictactoe.common.Named;

enum PlayAction implements Named {
    CONFIRM_ABORT,
    CONFIRM_RESIGN,
    REMATCH,
    RESUME,
    HARDER,
    EASIER,
    SHARE_GAME,
    /** From here on the subject is the code of a board, the turn a chosen clock's seconds, and the argument the opponent, as {@link PanelView} writes it. */
    NEW_GAME,
    PICK_BOARD,
    PICK_LEVEL,
    PICK_CLOCK,
    PICK_MEMBER,
    PLAY_BOT,
    OPEN_CHALLENGE
}
