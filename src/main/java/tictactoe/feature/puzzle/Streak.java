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
    static LocalDate goingSince(LocalDate today, UpDays up) {
        return up.before(today, 2);
    }

    /** One that a wrong clock dated in the future keeps its length, and today's puzzle can add to it. */
    Streak asOf(LocalDate today) {
        return lastDay.isAfter(today) ? new Streak(length, today.minusDays(1)) : this;
    }

    /** What is left of it on a day. */
    Streak on(LocalDate day, UpDays up) {
        return lastDay.isBefore(goingSince(day, up)) ? NONE : this;
    }

    /** For a streak as it stands {@linkplain #on on} that day. */
    Streak solvedOn(LocalDate day) {
        return day.isAfter(lastDay) ? new Streak(length + 1, day) : this;
    }
}
