package tictactoe.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Match;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.db.DueRows;
import tictactoe.platform.db.Row;

/** Matches in the {@code games} table. */
public final class MatchStore {

    private final Database database;
    private final boolean listening;
    private final DamagedRows damaged = new DamagedRows("games", "id");

    public MatchStore(Database database) {
        this(database, false);
    }

    public MatchStore(Database database, boolean listening) {
        this.database = database;
        this.listening = listening;
    }

    public Optional<Match> find(long id) {
        return select("id = ?", id).stream().findFirst();
    }

    public List<Match> liveIn(long channel) {
        return select("live = 1 AND channel_id = ?", channel);
    }

    /** Live matches whose deadline has passed. */
    public List<Due> overdue(Due.Query query) {
        return database.read(handle -> DueRows.GAMES.find(handle, "deadline", "live = 1", query));
    }

    /** Finished matches whose request for a rematch has passed its deadline. */
    public List<Due> rematchesOverdue(Due.Query query) {
        return database.read(handle -> DueRows.GAMES.find(
                handle, "deadline", "rematch IN ('asked-by-x', 'asked-by-o') AND damaged IS NULL", query));
    }

    /**
     * Writes all of these matches or none, and with them the results and rating changes of any that have just ended.
     * The same write notes that their messages are behind.
     *
     * @return the matches as stored, or nothing if any does not follow directly from the stored version
     */
    public List<Match> save(List<Match> matches) {
        if (matches.size() == 1 && MatchWriter.isSimple(matches.get(0))) {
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

    /** The games whose result a listener has yet to hear of. */
    public List<Due> resultsDue(Due.Query query) {
        return database.read(handle -> DueRows.GAMES.find(handle, "result_due", "damaged IS NULL", query));
    }

    public void resultHeard(long id) {
        database.writeOnce(handle -> handle.execute("UPDATE games SET result_due = NULL WHERE id = ?", id));
    }

    private Optional<Match> write(Handle handle, Match match) {
        return new MatchWriter(handle, database.now(), listening).write(match);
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
                "UPDATE games SET damaged = 1, live = 0, paint_due = NULL, remind_at = NULL, version = version + 1 WHERE id = ?",
                id));
    }
}
