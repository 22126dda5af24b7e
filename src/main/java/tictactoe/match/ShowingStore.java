package tictactoe.match;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.platform.db.Batch;
import tictactoe.platform.db.Database;

/** The columns of {@code games} that say when its turn showed. */
public record ShowingStore(Database database) {
    public record Showing(long id, int turn, Instant at) {}

    public Optional<Instant> shownAt(long id, int turn) {
        return database.read(
                        handle -> handle.select("SELECT shown_at FROM games WHERE id = ? AND shown_turn = ?", id, turn)
                                .mapTo(Long.class)
                                .findOne())
                .map(Instant::ofEpochMilli);
    }

    /** Passes over a showing that is not its turn's first. */
    public void save(List<Showing> showings) {
        database.update(handle -> Batch.run(
                handle,
                "UPDATE games SET shown_turn = ?, shown_at = ? WHERE id = ? AND COALESCE(shown_turn, -1) < ?",
                showings,
                (statement, showing) -> {
                    statement.setInt(1, showing.turn());
                    statement.setLong(2, showing.at().toEpochMilli());
                    statement.setLong(3, showing.id());
                    statement.setInt(4, showing.turn());
                }));
    }
}
