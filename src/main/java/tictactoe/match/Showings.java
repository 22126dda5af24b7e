package tictactoe.match;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tictactoe.platform.db.Batch;
import tictactoe.platform.db.Database;

/**
 * When each turn first showed, written in batches so that a move costs one write. A crash loses the last batch, which
 * means a fresh clock. Nothing is committed while the database is down, which bounds this.
 */
final class Showings {
    private record Showing(long id, int turn, Instant at) {}

    private final Database database;
    private final Map<Long, Showing> unsaved = new ConcurrentHashMap<>();

    Showings(Database database) {
        this.database = database;
    }

    void note(long id, int turn, Instant at) {
        unsaved.merge(id, new Showing(id, turn, at), (old, next) -> next.turn() > old.turn() ? next : old);
    }

    Optional<Instant> shownAt(long id, int turn) {
        // Read first, since a flush may move it to the database at any moment.
        Optional<Instant> pending = Optional.ofNullable(unsaved.get(id))
                .filter(showing -> showing.turn() == turn)
                .map(Showing::at);
        return database.read(
                        handle -> handle.select("SELECT shown_at FROM games WHERE id = ? AND shown_turn = ?", id, turn)
                                .mapTo(Long.class)
                                .findOne())
                .map(Instant::ofEpochMilli)
                .or(() -> pending);
    }

    /** Passes over a showing that is not its turn's first. */
    synchronized void flush() {
        List<Showing> some = List.copyOf(unsaved.values());
        if (some.isEmpty()) {
            return;
        }
        String sql = "UPDATE games SET shown_turn = ?, shown_at = ? WHERE id = ? AND COALESCE(shown_turn, -1) < ?";
        database.update(handle -> Batch.run(handle, sql, some, (statement, showing) -> {
            statement.setInt(1, showing.turn());
            statement.setLong(2, showing.at().toEpochMilli());
            statement.setLong(3, showing.id());
            statement.setInt(4, showing.turn());
        }));
        some.forEach(showing -> unsaved.remove(showing.id(), showing));
    }
}
