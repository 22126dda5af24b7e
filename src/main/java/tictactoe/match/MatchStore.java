package tictactoe.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Commit;
import tictactoe.game.Match;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.db.Row;
import tictactoe.platform.db.StoredData;

/** Matches in the {@code games} table. A damaged one is set aside, and is then as good as absent. */
public final class MatchStore implements StoredData {

    /** A count for each side, so that each is read from its own index of live rows. */
    private static final String HELD = """
            SELECT (SELECT COUNT(*) FROM games WHERE live = 1 AND x_member = :member AND server_id = :server
                    AND owner_id IS NULL AND (challenge IS NULL OR side = 'x'))
                + (SELECT COUNT(*) FROM games WHERE live = 1 AND o_member = :member AND server_id = :server
                    AND owner_id IS NULL AND (challenge IS NULL OR side = 'o'))""";

    private final Database database;
    private final List<CommitPart> parts;
    private final DamagedRows damaged = new DamagedRows("games", "id");

    public MatchStore(Database database, List<CommitPart> parts) {
        this.database = database;
        this.parts = parts;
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

    /** Takes a member out of every match, and gives the ends of those that were live. */
    public List<Commit> erase(Handle handle, long member) {
        return new MatchErasure(handle, damaged, member, database.now(), parts).run();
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

    private List<Match> select(String condition, long value) {
        List<Map.Entry<Long, Optional<Match>>> rows = database.read(handle -> handle.select(
                        "SELECT * FROM games WHERE damaged IS NULL AND " + condition, value)
                .map((columns, context) ->
                        Map.entry(columns.getLong("id"), damaged.read(new Row(columns), MatchRows::read)))
                .list());
        rows.stream().filter(row -> row.getValue().isEmpty()).forEach(row -> setAside(row.getKey()));
        return rows.stream().flatMap(row -> row.getValue().stream()).toList();
    }

    /** The row keeps its values, for a host who wants to mend it. */
    private void setAside(long id) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE games SET damaged = 1, live = 0, paint_due = NULL, version = version + 1 WHERE id = ?", id));
    }
}
