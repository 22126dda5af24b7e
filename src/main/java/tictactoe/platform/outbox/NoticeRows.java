package tictactoe.platform.outbox;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import tictactoe.platform.db.ReadableRows;
import tictactoe.platform.db.Row;

/** The rows of {@code notices}, within a transaction that may change their subjects too. */
public record NoticeRows(Handle handle, Instant now) {
    /** Changes to a notice are gathered for this long, which keeps busy standings far inside a channel's rate limit. */
    public static final Duration GATHER = Duration.ofSeconds(4);

    /** Does nothing if it has been added before. */
    public void add(Notice notice) {
        handle.execute(
                """
                INSERT INTO notices (id, kind, subject_id, number, channel_id, server_id, installed, locale,
                    created_at, message_id, version, retracted, paint_due, worth_until)
                VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?, 0, 0, 0, ?, ?) ON CONFLICT DO NOTHING""",
                notice.id(),
                notice.kind(),
                notice.subject(),
                notice.number(),
                notice.venue().channel(),
                notice.venue().guild(),
                notice.venue().locale(),
                now.toEpochMilli(),
                now.toEpochMilli(),
                notice.worthUntil().toEpochMilli());
    }

    /** Of a kind that has one notice to a subject. */
    public Optional<Notice> about(String kind, long subject) {
        return handle.select("SELECT * FROM notices WHERE subject_id = ? AND kind = ?", subject, kind)
                .map((columns, context) -> read(new Row(columns)))
                .findFirst();
    }

    public void repaintAbout(long subject) {
        repaint("subject_id = ? AND retracted = 0", subject);
    }

    /** For a change that any of a guild's live notices may show. */
    public void repaintIn(long guild) {
        repaint("server_id = ? AND retracted = 0 AND worth_until > ?", guild, now.toEpochMilli());
    }

    /** A post that was given up may be on show, unknown to the bot, but whoever asks for it does not see it. */
    public void askAgain(long id) {
        handle.execute("UPDATE notices SET post_until = NULL WHERE id = ? AND paint_due IS NULL", id);
        repaint("id = ?", id);
    }

    /** Those with the number stay, and are painted again at once. */
    public void retractAllBut(List<String> kinds, long subject, int number) {
        handle.createUpdate("""
                UPDATE notices SET retracted = CASE number WHEN :number THEN 0 ELSE 1 END, version = version + 1,
                    paint_due = :now, failing_since = NULL
                WHERE subject_id = :subject AND kind IN ('%s') AND retracted = 0""".formatted(String.join("', '", kinds)))
                .bind("number", number)
                .bind("now", now.toEpochMilli())
                .bind("subject", subject)
                .execute();
    }

    static Notice read(Row row) throws SQLException {
        return new Notice(
                row.number("id"),
                row.text("kind"),
                row.number("subject_id"),
                row.count("number"),
                row.venue(),
                row.number("message_id"),
                row.count("version"),
                row.flag("retracted"),
                row.time("worth_until"));
    }

    private void repaint(String condition, Object... values) {
        long soon = now.plus(GATHER).toEpochMilli();
        handle.execute(
                """
                UPDATE notices SET version = version + 1, failing_since = NULL,
                    paint_due = CASE WHEN paint_due < ? THEN paint_due ELSE ? END
                WHERE\s""" + ReadableRows.NOT_SET_ASIDE + " AND " + condition,
                Stream.concat(Stream.of(soon, soon), Stream.of(values)).toArray());
    }
}
