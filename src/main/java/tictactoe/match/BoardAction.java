package tictactoe.match;

import tictactoe.common.Named;

/** The buttons of a match's own message, and of the private offer to return to it. Their subject is the match. */
public enum BoardAction implements Named {
    CELL,
    CHOOSE_BOARD,
    BACK,
    ACCEPT,
    DECLINE,
    WITHDRAW,
    CHALLENGE_BACK,
    ABORT,
    RESIGN,
    SHOW_BOARD,
    /** These three are on the offer. Each does no more than its label said. */
    OFFERED_WITHDRAW,
    OFFERED_ABORT,
    OFFERED_RESIGN
}
