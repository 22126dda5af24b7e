package tictactoe.feature.puzzle;

import java.time.LocalDate;

/**
 * How far a member has come with the latest puzzle that they tried.
 *
 * @param failed the tries that went wrong
 */
public record PuzzleProgress(LocalDate day, int failed, boolean solved, Streak streak) {
    static final int TRIES = 3;
    public static final PuzzleProgress NONE = new PuzzleProgress(LocalDate.EPOCH, 0, false, Streak.NONE);

    /** Tries that a wrong clock dated in the future are dropped, since they would bar every puzzle until then. */
    PuzzleProgress asOf(LocalDate today) {
        return day.isAfter(today)
                ? new PuzzleProgress(NONE.day, 0, false, streak.asOf(today))
                : new PuzzleProgress(day, failed, solved, streak.asOf(today));
    }

    /** The progress with a later day's puzzle, or else with this one's, and what is left of the streak by then. */
    PuzzleProgress on(LocalDate later, UpDays up) {
        return later.isAfter(day)
                ? new PuzzleProgress(later, 0, false, streak.on(later, up))
                : new PuzzleProgress(day, failed, solved, streak.on(day, up));
    }

    public boolean isOver() {
        return solved || failed >= TRIES;
    }

    /** The try that is under way, or the last one. */
    int tries() {
        return Math.min(TRIES, failed + 1);
    }

    public PuzzleProgress after(Attempt attempt) {
        if (isOver() || attempt.status() == Attempt.Status.PLAYING) {
            return this;
        }
        if (attempt.hasFailed()) {
            return new PuzzleProgress(day, failed + 1, false, streak);
        }
        boolean counts = failed == 0 || !attempt.puzzle().countsAtFirstTryOnly();
        return new PuzzleProgress(day, failed, true, counts ? streak.solvedOn(day) : streak);
    }
}
