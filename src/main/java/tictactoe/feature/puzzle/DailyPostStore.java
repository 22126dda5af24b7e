package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.common.Venue;
import tictactoe.feature.Ranking;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.db.DueRows;
import tictactoe.platform.db.Row;
import tictactoe.platform.db.StoredData;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;

/** Where and when each guild has its daily post, and what that tells of. {@link PuzzleStore} erases the rows. */
record DailyPostStore(Database database) implements StoredData {
    Optional<Long> channel(long guild) {
        return database.read(handle -> handle.select("SELECT channel_id FROM puzzle_servers WHERE server_id = ?", guild)
                .mapTo(Long.class)
                .findOne());
    }

    /** The first post is due at once, even if it was given up earlier that day. */
    void postIn(Venue venue, LocalDate today) {
        database.update(handle -> {
            handle.execute(
                    """
                    INSERT INTO puzzle_servers (server_id, channel_id, locale, post_due, rests_from) VALUES (?, ?, ?, 0, ?)
                    ON CONFLICT (server_id) DO UPDATE SET channel_id = excluded.channel_id, locale = excluded.locale,
                        post_due = 0, rests_from = excluded.rests_from, refused = 0""", venue.guild(), venue.channel(), venue.locale(), today.toEpochDay() + DailyPost.PATIENCE_DAYS);
            handle.select(
                            "SELECT id FROM notices WHERE id = ? AND message_id = 0",
                            notice(venue, today).id())
                    .mapTo(Long.class)
                    .findOne()
                    .ifPresent(new NoticeRows(handle, database.now())::askAgain);
        });
    }

    /** Whether Discord refused the last try to post. */
    boolean isRefused(long guild) {
        return database.read(
                handle -> handle.select("SELECT 1 FROM puzzle_servers WHERE server_id = ? AND refused = 1", guild)
                        .mapTo(Integer.class)
                        .findOne()
                        .isPresent());
    }

    void setRefused(Venue venue, boolean refused) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE puzzle_servers SET refused = ? WHERE server_id = ? AND channel_id = ? AND refused = ?",
                refused ? 1 : 0,
                venue.guild(),
                venue.channel(),
                refused ? 0 : 1));
    }

    void stopPosting(long guild) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE puzzle_servers SET channel_id = NULL, locale = NULL, post_due = NULL WHERE server_id = ?",
                guild));
    }

    /** The guilds whose daily post is due. */
    List<Due> due(Due.Query query) {
        return database.read(handle ->
                new DueRows("puzzle_servers", "server_id").find(handle, "post_due", "post_due IS NOT NULL", query));
    }

    /** Adds the day's notice, unless the channel has had it or the posts rest. */
    void post(long guild, LocalDate today) {
        database.update(handle -> {
            // rests_from is the day on which they would rest if the bot were always up.
            LocalDate waitedSince = DayStore.upDays(handle).before(today, DailyPost.PATIENCE_DAYS);
            handle.execute(
                    "UPDATE puzzle_servers SET post_due = NULL WHERE server_id = ? AND rests_from <= ?",
                    guild,
                    waitedSince.toEpochDay() + DailyPost.PATIENCE_DAYS);
            handle.select("""
                    UPDATE puzzle_servers SET post_due = ? WHERE server_id = ? AND post_due IS NOT NULL
                    RETURNING channel_id, locale""", PuzzleCalendar.endOf(today).toEpochMilli(), guild)
                    .map((columns, context) -> new Venue(
                            columns.getLong("channel_id"), guild, true, String.valueOf(columns.getString("locale"))))
                    .findOne()
                    .ifPresent(venue -> new NoticeRows(handle, database.now()).add(notice(venue, today)));
        });
    }

    DailyPost dailyPost(long guild, LocalDate day) {
        return database.read(handle -> {
            Streak streak = handle.select("SELECT * FROM puzzle_servers WHERE server_id = ?", guild)
                    .map((columns, context) -> PuzzleStore.streak(new Row(columns)))
                    .findOne()
                    .orElse(Streak.NONE)
                    .on(day, DayStore.upDays(handle));
            return DailyPost.of(day, solvers(handle, guild, day.minusDays(1)), streak.length());
        });
    }

    @Override
    public void channelDeleted(long guild, long channel) {
        if (channel(guild).equals(Optional.of(channel))) {
            stopPosting(guild);
        }
    }

    private static Notice notice(Venue venue, LocalDate day) {
        return Notice.of(
                DailyPostNotice.KIND, venue.channel(), (int) day.toEpochDay(), venue, PuzzleCalendar.endOf(day));
    }

    private static List<DailyPost.Solver> solvers(Handle handle, long guild, LocalDate day) {
        String solved = """
                SELECT member_id, COALESCE(CASE day WHEN :day THEN tries ELSE earlier_tries END, :unknown)
                FROM puzzle_solvers WHERE server_id = :server AND :day IN (day, earlier_day)""";
        return handle.createQuery(solved + Ranking.NOT_DENIED)
                .bind("server", guild)
                .bind("day", day.toEpochDay())
                .bind("unknown", DailyPost.UNKNOWN_TRIES)
                .map((columns, context) -> new DailyPost.Solver(columns.getLong(1), columns.getInt(2)))
                .list();
    }
}
