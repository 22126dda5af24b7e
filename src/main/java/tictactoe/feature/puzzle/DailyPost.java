package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.List;

/**
 * What a guild's daily post tells of the day before.
 *
 * @param solvers some of those who solved that day's puzzle there
 */
record DailyPost(LocalDate day, List<Long> solvers, int solverCount, int streak) {
    static final int SOLVERS_NAMED = 20;

    /** The posts rest after so many days on which the bot was up and nobody solved. */
    static final int PATIENCE_DAYS = 7;
}
