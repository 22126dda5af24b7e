package tictactoe.feature.puzzle;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import tictactoe.common.Venue;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Ranking;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Row;
import tictactoe.platform.db.StoredData;
import tictactoe.platform.outbox.NoticeRows;

/** One row for each member's puzzles, one for each guild's, and one for each member who has solved on a guild. */
record PuzzleStore(Database database) implements StoredData {
    PuzzleProgress progress(long member) {
        return database.read(handle -> handle.select("SELECT * FROM puzzle_progress WHERE member_id = ?", member)
                .map((columns, context) -> progress(new Row(columns)))
                .findOne()
                .orElse(PuzzleProgress.NONE));
    }

    UpDays upDays() {
        return database.read(DayStore::upDays);
    }

    /** Changes a member's progress under a lock. If that solves a puzzle, it counts for the venue's guild too. */
    PuzzleProgress advance(long member, Venue venue, LocalDate today, UnaryOperator<PuzzleProgress> change) {
        return database.write(handle -> {
            PuzzleProgress before = lock(handle, "puzzle_progress", "member_id", member, PuzzleStore::progress)
                    .asOf(today);
            PuzzleProgress after = change.apply(before);
            handle.execute(
                    "UPDATE puzzle_progress SET day = ?, failed = ?, solved = ?, streak = ?, streak_day = ?, first_tries = ? WHERE member_id = ?",
                    after.day().toEpochDay(),
                    after.failed(),
                    after.solved() ? 1 : 0,
                    after.streak().length(),
                    after.streak().lastDay().toEpochDay(),
                    after.firstTries(),
                    member);
            if (isNewSolve(before, after) && venue.isJoinedGuild()) {
                countSolver(handle, venue.guild(), new DailyPost.Solver(member, after.tries()), after.day(), today);
            }
            copyStreak(handle, member);
            return after;
        });
    }

    /** False if the member's result of that day has been shared already. */
    boolean claimShare(long member, LocalDate day) {
        return database.writeOnce(handle -> handle.execute(
                        "UPDATE puzzle_progress SET shared_day = day WHERE member_id = ? AND day = ? AND COALESCE(shared_day, -1) <> day",
                        member,
                        day.toEpochDay()))
                > 0;
    }

    void releaseShare(long member, LocalDate day) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE puzzle_progress SET shared_day = NULL WHERE member_id = ? AND shared_day = ?",
                member,
                day.toEpochDay()));
    }

    /** The longest first, and among equals the one with the most first tries. */
    Leaderboard<StreakTable.Entry> streaks(Leaderboard.Query query) {
        return database.read(handle -> {
            LocalDate since = Streak.goingSince(PuzzleCalendar.dayOf(query.now()), DayStore.upDays(handle));
            return new Ranking(
                            "puzzle_solvers WHERE server_id = :server AND streak_day >= :since",
                            "10000000000 * streak + first_tries",
                            "member_id",
                            Map.of("since", since.toEpochDay()))
                    .page(handle, query, row -> new StreakTable.Entry(row.count("streak"), row.count("first_tries")));
        });
    }

    @Override
    public void eraseMember(Handle handle, long member) {
        // In the order of a solve's locks, so that one under way is waited for.
        handle.execute("DELETE FROM puzzle_progress WHERE member_id = ?", member);
        // A daily post may name them.
        handle.select("DELETE FROM puzzle_solvers WHERE member_id = ? RETURNING server_id", member)
                .mapTo(Long.class)
                .list()
                .forEach(new NoticeRows(handle, database.now())::repaintIn);
    }

    @Override
    public void eraseGuild(long guild) {
        database.deleteGuild("puzzle_solvers", "member_id", guild);
        database.deleteGuild("puzzle_servers", "server_id", guild);
    }

    @Override
    public void clearRecords(long guild, Optional<Long> member) {
        database.deleteMembers("puzzle_solvers", guild, member);
        if (member.isEmpty()) {
            database.writeOnce(handle ->
                    handle.execute("UPDATE puzzle_servers SET streak = 0, streak_day = 0 WHERE server_id = ?", guild));
        }
    }

    /** Each guild's table is read from a copy of its solvers' streaks. */
    static void copyStreak(Handle handle, long member) {
        handle.execute("""
         UPDATE puzzle_solvers SET streak = own.streak, streak_day = own.streak_day, first_tries = own.first_tries
         FROM puzzle_progress AS own WHERE own.member_id = ? AND puzzle_solvers.member_id = own.member_id""", member);
    }

    private static boolean isNewSolve(PuzzleProgress before, PuzzleProgress after) {
        return after.solved() && !(before.solved() && before.day().equals(after.day()));
    }

    /** A solver also wakes a daily post that rests. */
    private static void countSolver(
            Handle handle, long guild, DailyPost.Solver solver, LocalDate day, LocalDate today) {
        Streak streak = lock(handle, "puzzle_servers", "server_id", guild, PuzzleStore::streak)
                .asOf(today)
                .on(day, DayStore.upDays(handle))
                .solvedOn(day);
        handle.execute(
                """
                UPDATE puzzle_servers SET streak = ?, streak_day = ?, rests_from = ?,
                    post_due = CASE WHEN channel_id IS NOT NULL THEN COALESCE(post_due, 0) END
                WHERE server_id = ?""",
                streak.length(),
                streak.lastDay().toEpochDay(),
                streak.lastDay().toEpochDay() + 1 + DailyPost.PATIENCE_DAYS,
                guild);
        handle.execute("""
                INSERT INTO puzzle_solvers (server_id, member_id, day, tries) VALUES (?, ?, ?, ?)
                ON CONFLICT (server_id, member_id) DO UPDATE SET day = excluded.day, tries = excluded.tries,
                    earlier_day = puzzle_solvers.day, earlier_tries = puzzle_solvers.tries""", guild, solver.member(), day.toEpochDay(), solver.tries());
    }

    /** Reads a row, made if need be, and holds it until the transaction ends. */
    private static <T> T lock(Handle handle, String table, String key, long id, DamagedRows.Reader<T> reader) {
        return handle.select(
                        "INSERT INTO %1$s (%2$s) VALUES (?) ON CONFLICT (%2$s) DO UPDATE SET streak = %1$s.streak RETURNING *"
                                .formatted(table, key),
                        id)
                .map((columns, context) -> reader.read(new Row(columns)))
                .one();
    }

    private static PuzzleProgress progress(Row row) throws SQLException {
        return new PuzzleProgress(
                row.day("day"), row.count("failed"), row.flag("solved"), streak(row), row.count("first_tries"));
    }

    static Streak streak(Row row) throws SQLException {
        return new Streak(row.count("streak"), row.day("streak_day"));
    }
}
