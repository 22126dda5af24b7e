package tictactoe.feature.puzzle;

import java.time.LocalDate;

/**
 * A run of days with a solved puzzle. One missed day is forgiven, since a day in UTC fits few people's own.
 *
 * @param lastDay the latest that counted
 */
record Streak(int length, LocalDate lastDay) {
    static final Streak NONE = new Streak(0, LocalDate.EPOCH);

    /** The earliest last day of a streak that is still going. */
    static LocalDate goingSince(LocalDate today) {
        return today.minusDays(2);
    }

    int on(LocalDate today) {
        return lastDay.isBefore(goingSince(today)) ? 0 : length;
    }

    Streak solvedOn(LocalDate day) {
        return day.isAfter(lastDay) ? new Streak(on(day) + 1, day) : this;
    }
}
