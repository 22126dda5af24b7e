package tictactoe.feature.tournament;

import tictactoe.game.Ending;
import tictactoe.rules.Mark;

/** A tournament game that has ended. A player who has asked to be forgotten is 0. */
record Encounter(long x, long o, Ending.Cause cause, Mark side) {
    long at(Mark mark) {
        return mark == Mark.X ? x : o;
    }
}
