package tictactoe.feature.tournament;

import tictactoe.common.Refusal;

enum TournamentRefusal implements Refusal.Constant {
    TOURNAMENT_OVER,
    TOURNAMENT_FULL,
    ERASED_ENTRANT,
    NOT_ENTERED,
    NOT_THE_OPENER,
    NOT_THE_ORGANISER,
    UNREADABLE_START,
    START_OUT_OF_RANGE
}
