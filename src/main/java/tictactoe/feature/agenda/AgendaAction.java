package tictactoe.feature.agenda;

import tictactoe.common.Named;

enum AgendaAction implements Named {
    MY_GAMES,
    /** Its subject is the page, from 0. */
    GAMES_PAGE
}
