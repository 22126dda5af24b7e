package tictactoe.feature.tournament;

import tictactoe.common.Named;

enum TournamentAction implements Named {
    /** In the panel. Its subject is the code of a board. */
    TOURNAMENT,
    JOIN,
    NEXT_GAME,
    LEAVE,
    END
}
