package tictactoe.storage;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Match;
import tictactoe.service.store.Due;
import tictactoe.service.store.MatchStore;
import tictactoe.storage.db.Database;

/** Matches in the {@code games} table. */
public final class SqlMatchStore implements MatchStore {
    /** Whoever commits also paints, so the sweep leaves a change alone for this long. */
    static final Duration FIRST_PAINT = Duration.ofSeconds(3);

    private static final RowWrite INSERT =
            RowWrite.insert(List.of(MatchRows.FIXED, MatchRows.IN_PLAY, MatchRows.MILESTONES));
    private static final RowWrite UPDATE = RowWrite.update(List.of(MatchRows.IN_PLAY, MatchRows.MILESTONES));
    private static final RowWrite UPDATE_LIVE = UPDATE.where("live = 1");

    // SQLite rewrites the index entries of every column named, changed or not, so a move names few.
    private static final RowWrite MOVE = RowWrite.update(List.of(MatchRows.IN_PLAY));

    private final Database database;
    private final DamagedRows damaged = new DamagedRows("games", "id");

    public SqlMatchStore(Database database) {
        this.database = database;
    }

    @Override
    public Optional<Match> find(long id) {
        return select("id = ?", id).stream().findFirst();
    }

    @Override
    public List<Match> liveIn(long channel) {
        return select("live = 1 AND channel_id = ?", channel);
    }

    @Override
    public List<Due> overdue(Due.Query query) {
        return database.read(handle -> DueRows.find(handle, "deadline", "live = 1", query));
    }

    @Override
    public List<Match> save(List<Match> matches) {
        if (matches.size() == 1 && matches.get(0).isLive()) {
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
    public void attach(long id, long message) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE games SET message_id = ?, paint_due = ? WHERE id = ? AND message_id < ?",
                message,
                paintDue().toEpochMilli(),
                id,
                message));
    }

    private Optional<Match> write(Handle handle, Match match) {
        Map<String, Object> row = MatchRows.write(match, paintDue());
        boolean midGame =
                match.game().filter(game -> game.isLive() && game.turn() > 0).isPresent();
        RowWrite write = match.version() == 0 ? INSERT : midGame ? MOVE : UPDATE_LIVE;
        if (write.run(handle, row)) {
            // The row was new or live, and only one write can take it from there to finished.
            return Optional.of(ResultRecorder.score(handle, match));
        }
        return !match.isLive() && UPDATE.run(handle, row) ? Optional.of(match) : Optional.empty();
    }

    private Instant paintDue() {
        return database.now().plus(FIRST_PAINT);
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
