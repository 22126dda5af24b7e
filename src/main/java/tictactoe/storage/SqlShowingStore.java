package tictactoe.storage;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.service.store.ShowingStore;
import tictactoe.storage.db.Database;

/** The columns of {@code games} that say when its turn showed. */
public record SqlShowingStore(Database database) implements ShowingStore {
    @Override
    public Optional<Instant> shownAt(long id, int turn) {
        return database.read(
                        handle -> handle.select("SELECT shown_at FROM games WHERE id = ? AND shown_turn = ?", id, turn)
                                .mapTo(Long.class)
                                .findOne())
                .map(Instant::ofEpochMilli);
    }

    @Override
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
