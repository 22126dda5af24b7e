package tictactoe.feature.tournament;

import tictactoe.common.Named;

enum TournamentAction implements Named {
    /** In the panel. Its subject is the code of a board. */
    TOURNAMENT,
    JOIN,
    NEXT_GAME,
    LEAVE,
    END,
    NEXT_WEEK,
    /** The subject of this one and the rest is a sign-up. */
    SIGN_UP,
    SIGN_OUT,
    CALL_OFF,
    CONFIRM_CALL_OFF
}
