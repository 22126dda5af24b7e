package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.List;
import org.jdbi.v3.core.Handle;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Row;

/** Keeps the days on which any process was up, and mends those that were stored before they had come. */
final class DayStore {
    private final Database database;
    private volatile LocalDate noted = LocalDate.EPOCH;
    private volatile boolean mended;

    DayStore(Database database) {
        this.database = database;
    }

    static UpDays upDays(Handle handle) {
        return new UpDays(handle.select("SELECT day FROM puzzle_days ORDER BY day DESC")
                .map((columns, context) -> new Row(columns).day("day"))
                .list());
    }

    /** Only a day's first call writes. */
    void noteUp(LocalDate today) {
        if (today.equals(noted)) {
            return;
        }
        database.update(handle -> {
            handle.execute("INSERT INTO puzzle_days (day) VALUES (?) ON CONFLICT DO NOTHING", today.toEpochDay());
            handle.execute(
                    "DELETE FROM puzzle_days WHERE day < ?",
                    upDays(handle).before(today, UpDays.KEPT).toEpochDay());
        });
        noted = today;
    }

    /**
     * Stores what {@link PuzzleProgress#asOf} and {@link Streak#asOf} read, so that such a streak can end, and frees a
     * daily post that waits for a day in the future. It reads whole tables, so only the first call does it.
     */
    void mendFuture(LocalDate today) {
        if (mended) {
            return;
        }
        long day = today.toEpochDay();
        long latestRest = day + 1 + DailyPost.PATIENCE_DAYS;
        // Found apart from the write, which moves would have to wait for.
        List<Long> members = database.read(handle -> handle.select(
                        "SELECT member_id FROM puzzle_progress WHERE day > ? OR streak_day > ?", day, day)
                .mapTo(Long.class)
                .list());
        for (long member : members) {
            database.update(handle -> mend(handle, member, day));
        }
        database.update(handle -> {
            handle.execute("UPDATE puzzle_servers SET streak_day = ? WHERE streak_day > ?", day - 1, day);
            handle.execute("UPDATE puzzle_servers SET rests_from = ? WHERE rests_from > ?", latestRest, latestRest);
            handle.execute(
                    "UPDATE puzzle_servers SET post_due = 0 WHERE post_due > ?",
                    PuzzleCalendar.endOf(today).toEpochMilli());
        });
        mended = true;
    }

    private static void mend(Handle handle, long member, long today) {
        handle.execute(
                "UPDATE puzzle_progress SET day = 0, failed = 0, solved = 0 WHERE member_id = ? AND day > ?",
                member,
                today);
        handle.execute(
                "UPDATE puzzle_progress SET streak_day = ? WHERE member_id = ? AND streak_day > ?",
                today - 1,
                member,
                today);
        PuzzleStore.copyStreak(handle, member);
    }
}
