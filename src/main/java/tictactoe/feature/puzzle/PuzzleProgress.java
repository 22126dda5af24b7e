package tictactoe.feature.puzzle;

import java.time.LocalDate;

/**
 * How far a member has come with the latest puzzle that they tried.
 *
 * @param failed the tries that went wrong
 * @param firstTries how many of the streak's puzzles took one try
 */
public record PuzzleProgress(LocalDate day, int failed, boolean solved, Streak streak, int firstTries) {
    static final int TRIES = 3;

    public static final PuzzleProgress NONE = new PuzzleProgress(LocalDate.EPOCH, 0, false, Streak.NONE, 0);

    /** Tries that a wrong clock dated in the future are dropped, since they would bar every puzzle until then. */
    PuzzleProgress asOf(LocalDate today) {
        return day.isAfter(today)
                ? new PuzzleProgress(NONE.day, 0, false, streak.asOf(today), firstTries)
                : with(streak.asOf(today));
    }

    /** The progress with a later day's puzzle, or else with this one's, and what is left of the streak by then. */
    PuzzleProgress on(LocalDate later, UpDays up) {
        PuzzleProgress then = later.isAfter(day) ? new PuzzleProgress(later, 0, false, streak, firstTries) : this;
        return then.with(streak.on(then.day, up));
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
        return attempt.hasFailed()
                ? new PuzzleProgress(day, failed + 1, false, streak, firstTries)
                : new PuzzleProgress(day, failed, true, streak.solvedOn(day), firstTries + (failed == 0 ? 1 : 0));
    }

    private PuzzleProgress with(Streak left) {
        return new PuzzleProgress(day, failed, solved, left, Math.min(firstTries, left.length()));
    }
}
