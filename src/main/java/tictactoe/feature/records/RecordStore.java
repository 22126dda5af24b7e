package tictactoe.feature.records;

import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Ranking;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.feature.puzzle.Streak;
import tictactoe.game.Ending.Cause;
import tictactoe.game.Score;
import tictactoe.lineup.Level;
import tictactoe.match.MatchRows;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.outbox.NoticeRows;
import tictactoe.policy.GuildStore;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/** Records, read from running totals so that a long history costs nothing. */
public final class RecordStore {
    /** The tables that hold members' records on a guild. */
    public static final List<String> RECORDS =
            List.of("standings", "bot_scores", "month_scores", "titles", "puzzle_solvers");

    private final Database database;
    private final DamagedRows damagedGames = new DamagedRows("games", "id");
    private final DamagedRows damagedResults = new DamagedRows("games", "x_member", "o_member", "cause");
    private final DamagedRows damagedScores = new DamagedRows("bot_scores", "server_id", "member_id", "level");

    public RecordStore(Database database) {
        this.database = database;
    }

    /** Enters, oldest first, the games that were finished before records were kept. */
    public void catchUp() {
        boolean more = true;
        while (more) {
            more = database.write(handle -> {
                List<Long> ids = handle.select("SELECT id FROM unscored_games ORDER BY ended_at, id LIMIT 200")
                        .mapTo(Long.class)
                        .list();
                for (long id : ids) {
                    // Of two processes that start together, only one can delete the row.
                    if (handle.execute("DELETE FROM unscored_games WHERE id = ?", id) == 1) {
                        damagedGames
                                .skipped(handle.select("SELECT * FROM games WHERE id = ?", id), MatchRows::read)
                                .forEach(match -> ResultRecorder.score(handle, match));
                    }
                }
                return !ids.isEmpty();
            });
        }
    }

    public Stats stats(long guild, Variant variant, long member, long caller) {
        return database.read(handle -> new Stats(
                variant,
                new StandingRows(handle, guild, variant).of(member),
                againstBot(handle, guild, variant, member),
                between(handle, guild, variant, Mark.X, member, caller)
                        .plus(between(handle, guild, variant, Mark.O, caller, member))));
    }

    /** The tournaments that a member has won. */
    public int titles(long guild, long member) {
        return database.read(
                handle -> handle.select("SELECT won FROM titles WHERE server_id = ? AND member_id = ?", guild, member)
                        .mapTo(Integer.class)
                        .findOne()
                        .orElse(0));
    }

    /** By {@link Rating#atLeast}. No table has the members whom a moderator has denied. */
    public Leaderboard<Standing> ratings(Variant variant, Leaderboard.Query query) {
        return database.read(handle -> new StandingRows(handle, query.guild(), variant).leaderboard(query));
    }

    public Leaderboard<Score> month(Variant variant, YearMonth month, Leaderboard.Query query) {
        return database.read(handle -> new MonthScores(handle, query.guild(), variant, month).leaderboard(query));
    }

    public Optional<Long> monthLeader(long guild, Variant variant, YearMonth month) {
        return database.read(handle -> new MonthScores(handle, guild, variant, month).leader());
    }

    /** The streaks that are still going, of those who have solved a puzzle on the guild. */
    public Leaderboard<Integer> streaks(Leaderboard.Query query) {
        String going = """
                SELECT member_id, streak FROM puzzle_solvers JOIN puzzle_progress USING (member_id)
                WHERE server_id = :server AND streak_day >= :since""";
        return database.read(handle -> {
            List<Ranking.Key> keys = handle.createQuery(going + Ranking.NOT_DENIED)
                    .bind("server", query.guild())
                    .bind(
                            "since",
                            Streak.goingSince(PuzzleCalendar.dayOf(query.now())).toEpochDay())
                    .map((columns, context) -> new Ranking.Key(columns.getLong(1), columns.getInt(2)))
                    .list();
            return new Ranking(keys).page(query, member -> streakOf(handle, member));
        });
    }

    /** Clears one member's records on a guild, or everyone's. */
    public void clear(long guild, Optional<Long> member, Instant now) {
        if (member.isEmpty()) {
            RECORDS.forEach(table -> GuildStore.deleteAll(database, table, "member_id", guild));
        }
        database.update(handle -> {
            handle.execute("""
                    INSERT INTO cleared_records (server_id, member_id, cleared_at) VALUES (?, ?, ?)
                    ON CONFLICT (server_id, member_id) DO UPDATE SET cleared_at = excluded.cleared_at""", guild, member.orElse(0L), now.toEpochMilli());
            if (member.isPresent()) {
                RECORDS.forEach(table -> handle.execute(
                        "DELETE FROM " + table + " WHERE server_id = ? AND member_id = ?", guild, member.get()));
            } else {
                handle.execute("DELETE FROM cleared_records WHERE server_id = ? AND member_id <> 0", guild);
                handle.execute("UPDATE puzzle_servers SET streak = 0, streak_day = 0 WHERE server_id = ?", guild);
            }
            new NoticeRows(handle, now).repaintIn(guild);
        });
    }

    public void forgetMonthsBefore(YearMonth month) {
        database.deleteInBatches(
                "DELETE FROM month_scores WHERE month < ? AND member_id IN (SELECT member_id FROM month_scores WHERE month < ? LIMIT 200)",
                MonthScores.number(month),
                MonthScores.number(month));
    }

    /** Two members' rated games against each other on this guild, in the 24 hours before a moment. */
    public int ratedInADay(long guild, long member, long rival, Instant until) {
        return database.read(handle -> ratedAfter(handle, guild, member, rival, until.minus(Duration.ofDays(1))));
    }

    static int ratedAfter(Handle handle, long guild, long member, long rival, Instant since) {
        return handle.createQuery("""
                SELECT COUNT(*) FROM games
                WHERE x_member IN (:one, :other) AND o_member IN (:one, :other) AND ended_at > :since
                    AND server_id = :server AND x_rating IS NOT NULL""")
                .bind("one", member)
                .bind("other", rival)
                .bind("since", since.toEpochMilli())
                .bind("server", guild)
                .mapTo(Integer.class)
                .one();
    }

    private static int streakOf(Handle handle, long member) {
        return handle.select("SELECT streak FROM puzzle_progress WHERE member_id = ?", member)
                .mapTo(Integer.class)
                .findOne()
                .orElse(0);
    }

    private List<BotScore> againstBot(Handle handle, long guild, Variant variant, long member) {
        Query query = handle.select(
                "SELECT * FROM bot_scores WHERE server_id = ? AND member_id = ? AND variant = ?",
                guild,
                member,
                variant.id());
        return damagedScores
                .skipped(query, row -> new BotScore(row.named("level", Level.class), row.flag("assisted"), row.score()))
                .stream()
                .sorted(Comparator.comparing(BotScore::level).thenComparing(BotScore::assisted))
                .toList();
    }

    /** One side's score in the games with these two seats. */
    private Score between(Handle handle, long guild, Variant variant, Mark side, long x, long o) {
        Query query = handle.select("""
                SELECT x_member, o_member, cause, side, COUNT(*) AS games FROM games
                WHERE x_member = ? AND o_member = ? AND server_id = ? AND variant = ? AND cause IS NOT NULL
                    AND ended_at > (SELECT COALESCE(MAX(cleared_at), -1) FROM cleared_records
                        WHERE server_id = ? AND member_id IN (0, ?, ?))
                GROUP BY x_member, o_member, cause, side""", x, o, guild, variant.id(), guild, x, o);
        return damagedResults
                .skipped(query, row -> {
                    Cause cause = row.named("cause", Cause.class);
                    return cause.counts()
                            ? Score.of(side, cause.winner(row.named("side", Mark.class)), row.count("games"))
                            : Score.NONE;
                })
                .stream()
                .reduce(Score.NONE, Score::plus);
    }
}
