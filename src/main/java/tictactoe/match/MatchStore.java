package tictactoe.match;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.common.Named;
import tictactoe.game.Commit;
import tictactoe.game.Match;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.db.ReadableRows;
import tictactoe.platform.db.StoredData;
import tictactoe.rules.Variant;

/** Matches in the {@code games} table. A damaged one is set aside, and is then as good as absent. */
public final class MatchStore implements StoredData {

    /** A count for each side, so that each is read from its own index of live rows. */
    private static final String HELD = """
            SELECT (SELECT COUNT(*) FROM games WHERE live = 1 AND x_member = :member AND server_id = :server
                    AND owner_id IS NULL AND (challenge IS NULL OR side = 'x') AND %1$s)
                + (SELECT COUNT(*) FROM games WHERE live = 1 AND o_member = :member AND server_id = :server
                    AND owner_id IS NULL AND (challenge IS NULL OR side = 'o') AND %1$s)""".formatted(ReadableRows.NOT_SET_ASIDE);

    /** "+ 0" keeps the planner off the guild's whole history, and asking for the end first spares it most rows. */
    private static final String LATEST = """
            SELECT MAX(id) FROM games
            WHERE %s = :member AND server_id + 0 = :server AND (ended_at IS NOT NULL OR challenge IS NULL)""";

    private static final Duration CHALLENGES_KEPT = Duration.ofDays(30);

    private final Database database;
    private final List<CommitPart> parts;
    private final ReadableRows<Match> rows;

    public MatchStore(Database database, List<CommitPart> parts) {
        this.database = database;
        this.parts = parts;
        this.rows = new ReadableRows<>(database, "games", handle -> MatchRows::read);
    }

    public Optional<Match> find(long id) {
        return select("id = ?", id).stream().findFirst();
    }

    public List<Match> liveIn(long channel) {
        return select("live = 1 AND channel_id = ?", channel);
    }

    /** How many live games and sent challenges a member has on a guild, besides those that something owns. */
    int heldBy(long guild, long member) {
        return database.read(handle -> handle.createQuery(HELD)
                .bind("server", guild)
                .bind("member", member)
                .mapTo(Integer.class)
                .one());
    }

    Optional<Variant> lastBoardOf(long guild, long member) {
        String sql = "SELECT variant FROM games WHERE id IN ((%s), (%s)) ORDER BY id DESC LIMIT 1"
                .formatted(LATEST.formatted("x_member"), LATEST.formatted("o_member"));
        return database.read(handle -> handle.createQuery(sql)
                        .bind("server", guild)
                        .bind("member", member)
                        .mapTo(String.class)
                        .findOne())
                .flatMap(id -> Named.find(Variant.class, id));
    }

    /** Live matches whose deadline has passed. */
    public List<Due> overdue(Due.Query query) {
        return database.read(handle -> MatchRows.DUE.find(handle, "deadline", "live = 1", query));
    }

    /** Finished matches whose request for a rematch has passed its deadline. */
    public List<Due> rematchesOverdue(Due.Query query) {
        return database.read(handle -> MatchRows.DUE.find(
                handle, "deadline", "rematch IN ('asked-by-x', 'asked-by-o') AND damaged IS NULL", query));
    }

    /**
     * Writes all of these matches or none, and with them whatever their {@linkplain CommitPart parts} do.
     * The same write notes that their messages are behind.
     *
     * @return the matches as stored, or nothing if any does not follow directly from the stored version
     */
    public List<Match> save(List<Match> matches) {
        if (matches.size() == 1 && takesOneStatement(matches.get(0))) {
            return database.writeOnce(handle -> write(handle, matches.get(0))).stream()
                    .toList();
        }
        return database.write(handle -> {
            List<Match> saved = new ArrayList<>();
            for (Match match : matches) {
                Optional<Match> stored = write(handle, match);
                if (stored.isEmpty()) {
                    handle.rollback();
                    return List.of();
                }
                saved.add(stored.get());
            }
            return saved;
        });
    }

    @Override
    public boolean eraseBatchOf(Handle handle, long member) {
        return new MatchErasure(handle, member).leaveSomeFinished();
    }

    /** Takes a member out of every match that they are still in, and gives the ends of those that were live. */
    public List<Commit> erase(Handle handle, long member) {
        return new MatchErasure(handle, member).leaveAll(rows, new MatchWriter(handle, database.now(), parts));
    }

    /** Deletes the challenges that never became games, once they are old and their messages are closed. */
    public void forgetOldChallenges() {
        rows.deleteWhere(
                "challenge IS NOT NULL AND live = 0 AND opened_at < ? AND paint_due IS NULL AND damaged IS NULL",
                database.now().minus(CHALLENGES_KEPT).toEpochMilli());
    }

    /** Nobody could move while it was set aside, so its clock starts again once its board shows. */
    @Override
    public void takeBackMended() {
        rows.takeBackMended((handle, id) -> handle.createUpdate("""
                UPDATE games SET version = version + 1, paint_due = :now, failing_since = NULL, shown_turn = NULL,
                    clock_since = :now, deadline = :now + deadline - COALESCE(clock_since, opened_at)
                WHERE id = :id AND live = 1""")
                .bind("now", database.now().toEpochMilli())
                .bind("id", id)
                .execute());
    }

    @Override
    public void eraseGuild(long guild) {
        database.deleteGuild("games", "id", guild);
    }

    private boolean takesOneStatement(Match match) {
        return match.isLive() && parts.stream().noneMatch(part -> part.concerns(match));
    }

    private Optional<Match> write(Handle handle, Match match) {
        return new MatchWriter(handle, database.now(), parts).write(match);
    }

    /** Earlier releases marked a row that they could not read, and ended it. */
    private List<Match> select(String condition, long value) {
        return rows.where("damaged IS NULL AND " + condition, value);
    }
}
