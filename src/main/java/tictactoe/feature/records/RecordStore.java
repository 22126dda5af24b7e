package tictactoe.feature.records;

import java.time.Instant;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.ladder.Climb;
import tictactoe.feature.ladder.ClimbStore;
import tictactoe.game.Ending.Cause;
import tictactoe.game.Match;
import tictactoe.game.Score;
import tictactoe.lineup.Level;
import tictactoe.match.CommitPart;
import tictactoe.match.MatchRows;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Row;
import tictactoe.platform.db.StoredData;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/** Records, read from running totals so that a long history costs nothing. */
final class RecordStore implements CommitPart, StoredData {
    /** The tables that hold members' records on a guild. */
    private static final List<String> RECORDS = List.of("standings", "bot_scores", "month_scores");

    private final Database database;
    private final ClimbStore climbs;
    private final DamagedRows damagedGames = new DamagedRows("games", "id");
    private final DamagedRows damagedResults = new DamagedRows("games", "x_member", "o_member", "cause");
    private final DamagedRows damagedScores = new DamagedRows("bot_scores", "server_id", "member_id", "level");

    RecordStore(Database database) {
        this.database = database;
        this.climbs = new ClimbStore(database);
    }

    /** Enters, oldest first, the games that were finished before records were kept. One that cannot be read waits. */
    void catchUp() {
        Set<Long> unreadable = new HashSet<>();
        boolean more = true;
        while (more) {
            more = database.write(handle -> {
                List<Long> ids = handle.select(
                                "SELECT id FROM unscored_games ORDER BY ended_at, id LIMIT 200 OFFSET ?",
                                unreadable.size())
                        .mapTo(Long.class)
                        .list();
                for (long id : ids) {
                    if (!enterUnscored(handle, id)) {
                        unreadable.add(id);
                    }
                }
                return !ids.isEmpty();
            });
        }
    }

    /** False if the game cannot be read. */
    private boolean enterUnscored(Handle handle, long id) {
        List<Optional<Match>> found = handle.select("SELECT * FROM games WHERE id = ?", id)
                .map((columns, context) -> damagedGames.read(new Row(columns), MatchRows::read))
                .list();
        if (found.stream().anyMatch(Optional::isEmpty)) {
            return false;
        }
        // Of two processes that start together, only one can delete the row.
        if (handle.execute("DELETE FROM unscored_games WHERE id = ?", id) == 1) {
            found.forEach(match -> ResultRecorder.score(handle, match.orElseThrow()));
        }
        return true;
    }

    Stats stats(long guild, Variant variant, long member, long caller) {
        Climb climb = climbs.of(guild, member, variant);
        return database.read(handle -> new Stats(
                variant,
                new StandingRows(handle, guild, variant).of(member),
                climb,
                againstBot(handle, guild, variant, member),
                between(handle, guild, variant, Mark.X, member, caller)
                        .plus(between(handle, guild, variant, Mark.O, caller, member))));
    }

    Leaderboard<Standing> ratings(Variant variant, Leaderboard.Query query) {
        return database.read(handle -> new StandingRows(handle, query.guild(), variant).leaderboard(query));
    }

    Leaderboard<Score> month(Variant variant, YearMonth month, Leaderboard.Query query) {
        return database.read(handle -> new MonthScores(handle, query.guild(), variant, month).leaderboard(query));
    }

    List<Long> monthLeaders(long guild, Variant variant, YearMonth month) {
        return database.read(handle -> new MonthScores(handle, guild, variant, month).leaders());
    }

    @Override
    public boolean concerns(Match match) {
        return !match.isLive();
    }

    @Override
    public Optional<Match> onCommit(Handle handle, Match match, Instant now) {
        return Optional.of(ResultRecorder.score(handle, match));
    }

    /** The head-to-head is read from the games, which stay, so it is told from when to count. */
    @Override
    public void clearRecords(long guild, Optional<Long> member) {
        RECORDS.forEach(table -> database.deleteMembers(table, guild, member));
        database.update(handle -> {
            handle.execute("""
                    INSERT INTO cleared_records (server_id, member_id, cleared_at) VALUES (?, ?, ?)
                    ON CONFLICT (server_id, member_id) DO UPDATE SET cleared_at = excluded.cleared_at""", guild, member.orElse(0L), database.now().toEpochMilli());
            if (member.isEmpty()) {
                handle.execute("DELETE FROM cleared_records WHERE server_id = ? AND member_id <> 0", guild);
            }
        });
    }

    @Override
    public void eraseMember(Handle handle, long member) {
        MonthScores.keepWithoutName(handle, member, MonthTable.monthOf(database.now()));
        RECORDS.forEach(table -> handle.execute("DELETE FROM " + table + " WHERE member_id = ?", member));
        handle.execute("DELETE FROM cleared_records WHERE member_id = ?", member);
    }

    @Override
    public void eraseGuild(long guild) {
        RECORDS.forEach(table -> database.deleteGuild(table, "member_id", guild));
        database.deleteGuild("cleared_records", "member_id", guild);
    }

    void forgetMonthsBefore(YearMonth month) {
        database.deleteInBatches(
                "DELETE FROM month_scores WHERE month < ? AND member_id IN (SELECT member_id FROM month_scores WHERE month < ? LIMIT 200)",
                MonthScores.number(month),
                MonthScores.number(month));
    }

    private List<BotScore> againstBot(Handle handle, long guild, Variant variant, long member) {
        Query query = handle.select(
                "SELECT * FROM bot_scores WHERE server_id = ? AND member_id = ? AND variant = ?",
                guild,
                member,
                variant.id());
        return damagedScores
                .skipped(
                        query,
                        row -> new BotScore(
                                row.named("level", Level.class), row.flag("assisted"), StandingRows.score(row)))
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
