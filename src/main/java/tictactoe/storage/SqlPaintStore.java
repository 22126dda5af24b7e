package tictactoe.storage;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;
import tictactoe.service.store.Due;
import tictactoe.service.store.PaintStore;
import tictactoe.storage.db.Database;

/** The columns of {@code games} that say what its message shows. */
public record SqlPaintStore(Database database) implements PaintStore {
    @Override
    public List<Due> due(Due.Query query) {
        return database.read(handle -> DueRows.GAMES.find(handle, "paint_due", "paint_due IS NOT NULL", query));
    }

    @Override
    public Optional<Backlog> backlog(long id) {
        return database.read(handle -> handle.select(
                        "SELECT paint_due, failing_since FROM games WHERE id = ? AND paint_due IS NOT NULL", id)
                .map((columns, context) -> new Row(columns).backlog())
                .findOne());
    }

    @Override
    public Optional<Instant> shownAt(long id, int turn) {
        return time("SELECT shown_at FROM games WHERE id = ? AND shown_turn = ?", id, turn);
    }

    @Override
    public void save(List<Receipt> receipts, List<Showing> showings) {
        database.update(handle -> {
            // Plain JDBC, since every move passes through here.
            try (PreparedStatement painted = handle.getConnection()
                            .prepareStatement(
                                    "UPDATE games SET paint_due = ?, failing_since = ? WHERE id = ? AND version = ? AND message_id = ?");
                    PreparedStatement shown = handle.getConnection()
                            .prepareStatement(
                                    "UPDATE games SET shown_turn = ?, shown_at = ? WHERE id = ? AND COALESCE(shown_turn, -1) < ?")) {
                for (Receipt receipt : receipts) {
                    painted.setObject(1, millis(receipt.backlog().map(Backlog::due)), Types.BIGINT);
                    painted.setObject(2, millis(receipt.backlog().flatMap(Backlog::failingSince)), Types.BIGINT);
                    painted.setLong(3, receipt.id());
                    painted.setInt(4, receipt.version());
                    painted.setLong(5, receipt.message());
                    painted.addBatch();
                }
                for (Showing showing : showings) {
                    shown.setInt(1, showing.turn());
                    shown.setLong(2, showing.at().toEpochMilli());
                    shown.setLong(3, showing.id());
                    shown.setInt(4, showing.turn());
                    shown.addBatch();
                }
                shown.executeBatch();
                painted.executeBatch();
            } catch (SQLException e) {
                throw new UnableToExecuteStatementException(e, null);
            }
        });
    }

    @Override
    public Optional<Instant> postUntil(long id) {
        return time("SELECT post_until FROM games WHERE id = ?", id);
    }

    @Override
    public void allowPost(long id, Instant until) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE games SET post_until = ? WHERE id = ? AND post_until IS NULL", until.toEpochMilli(), id));
    }

    private Optional<Instant> time(String sql, Object... values) {
        return database.read(
                        handle -> handle.select(sql, values).mapTo(Long.class).findOne())
                .map(Instant::ofEpochMilli);
    }

    private static @Nullable Long millis(Optional<Instant> time) {
        return time.map(Instant::toEpochMilli).orElse(null);
    }
}
