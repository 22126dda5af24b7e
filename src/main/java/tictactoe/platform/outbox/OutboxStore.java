package tictactoe.platform.outbox;

import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import tictactoe.platform.db.Batch;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.db.DueRows;
import tictactoe.platform.db.ReadableRows;
import tictactoe.platform.db.Row;

/**
 * Which messages are behind. The same columns say so in {@code games} and in {@code notices}, so that a move and its
 * debt are one statement.
 */
public record OutboxStore(Database database) {
    /** The table that holds a message's row. No id is in both. */
    public enum Book {
        GAMES,
        NOTICES
    }

    /** The most urgent comes first. */
    public enum Urgency {
        /** A post of unknown fate, which can be repeated only while its nonce lasts. */
        LAPSING,
        AWAITED,
        UNAWAITED
    }

    /**
     * A message that is behind.
     *
     * @param due when to try next
     * @param failingSince when a paint of this version first failed
     */
    public record Backlog(Instant due, Optional<Instant> failingSince) {}

    /** What came of painting one version in one message. With no backlog, nothing more is to be done. */
    public record Receipt(Book book, long id, int version, long message, Instant at, Optional<Backlog> backlog) {}

    /** Whoever commits also paints, so the sweep leaves a change alone for this long. */
    public static final Duration FIRST_PAINT = Duration.ofSeconds(3);

    private static final DueRows OWED = new DueRows("""
            (SELECT id, channel_id, server_id, paint_due, message_id, post_until, 'board' AS kind FROM games
            UNION ALL SELECT id, channel_id, server_id, paint_due, message_id, post_until, kind FROM notices) owed""", "id");
    private static final String LAPSING = "(message_id = 0 AND COALESCE(post_until, 0) > :now)";

    /** {@code unawaited} names the kinds of notice that nobody waits for. */
    public List<Due> due(Due.Query query, Urgency urgency, Set<String> unawaited) {
        String kinds = unawaited.stream().sorted().collect(Collectors.joining("', '", "kind IN ('", "')"));
        String condition = switch (urgency) {
            case LAPSING -> LAPSING;
            case AWAITED -> "NOT " + LAPSING + " AND NOT " + kinds;
            case UNAWAITED -> "NOT " + LAPSING + " AND " + kinds;
        };
        return database.read(handle -> OWED.find(handle, "paint_due", "paint_due IS NOT NULL AND " + condition, query));
    }

    public Optional<Backlog> backlog(Book book, long id) {
        return database.read(handle -> handle.select(
                        "SELECT paint_due, failing_since FROM " + book + " WHERE id = ? AND paint_due IS NOT NULL", id)
                .map((columns, context) ->
                        new Backlog(new Row(columns).time("paint_due"), new Row(columns).optionalTime("failing_since")))
                .findOne());
    }

    /** Where a newer version has overtaken a receipt, that one gets its turn in a few seconds. */
    public void save(List<Receipt> receipts) {

        database.update(handle -> {
            for (Book book : Book.values()) {
                Batch.run(
                        handle,
                        """
                        UPDATE %s SET paint_due = CASE version WHEN ? THEN ? ELSE ? END,
                            failing_since = CASE version WHEN ? THEN ? ELSE failing_since END
                        WHERE id = ? AND message_id = ?""".formatted(book),
                        receipts.stream()
                                .filter(receipt -> receipt.book() == book)
                                .toList(),
                        (statement, receipt) -> {
                            statement.setInt(1, receipt.version());
                            statement.setObject(2, millis(receipt.backlog().map(Backlog::due)), Types.BIGINT);
                            statement.setLong(
                                    3, receipt.at().plus(NoticeRows.GATHER).toEpochMilli());
                            statement.setInt(4, receipt.version());
                            statement.setObject(
                                    5, millis(receipt.backlog().flatMap(Backlog::failingSince)), Types.BIGINT);
                            statement.setLong(6, receipt.id());
                            statement.setLong(7, receipt.message());
                        });
            }
        });
    }

    /** Notes the message that shows a row, unless a newer one already does. It counts as behind. */
    public void attach(Book book, long id, long message) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE " + book + " SET message_id = ?, paint_due = ? WHERE id = ? AND message_id < ?",
                message,
                database.now().plus(FIRST_PAINT).toEpochMilli(),
                id,
                message));
    }

    /** Empty unless a request to make the row's message may have landed. Then until when a post would make no twin. */
    Optional<Instant> doubt(Book book, long id) {
        return database.read(handle -> handle.select("SELECT post_until FROM " + book + " WHERE id = ?", id)
                        .mapTo(Long.class)
                        .findOne())
                .map(Instant::ofEpochMilli);
    }

    /** False if there is a doubt already, which then stands. */
    public boolean openDoubt(Book book, long id, Instant until) {
        return database.writeOnce(handle -> handle.execute(
                        "UPDATE " + book + " SET post_until = ? WHERE id = ? AND post_until IS NULL",
                        until.toEpochMilli(),
                        id))
                == 1;
    }

    void clearDoubt(Book book, long id) {
        database.writeOnce(handle -> handle.execute("UPDATE " + book + " SET post_until = NULL WHERE id = ?", id));
    }

    /** Within a transaction, for a change that any of a guild's live boards may show. */
    public static void repaintBoardsIn(Handle handle, long guild, Instant now) {
        handle.execute(
                "UPDATE games SET version = version + 1, paint_due = ?, failing_since = NULL WHERE live = 1 AND server_id + 0 = ? AND "
                        + ReadableRows.NOT_SET_ASIDE,
                now.plus(FIRST_PAINT).toEpochMilli(),
                guild);
    }

    private static @Nullable Long millis(Optional<Instant> time) {
        return time.map(Instant::toEpochMilli).orElse(null);
    }
}
