package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.List;

/**
 * The days on which the bot was up, and so the only ones on which a puzzle can have been missed. Only days that are
 * over are asked about, so the answer does not wait for today to be noted.
 *
 * @param noted newest first. Every day before the earliest counts as up.
 */
record UpDays(List<LocalDate> noted) {
    /** More than any rule counts back. */
    static final int KEPT = 2 * DailyPost.PATIENCE_DAYS;

    /** The day that is so many of these before another. */
    LocalDate before(LocalDate day, int count) {
        List<LocalDate> earlier =
                noted.stream().filter(day::isAfter).limit(count).toList();
        LocalDate reached = earlier.isEmpty() ? day : earlier.get(earlier.size() - 1);
        return reached.minusDays(count - earlier.size());
    }
}
