package tictactoe.storage;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.service.store.Notice;

/** The rows of {@code notices}, within a transaction that may change their subjects too. */
record NoticeRows(Handle handle, Instant now) {
    /** Changes to a notice are gathered for this long, which keeps busy standings far inside a channel's rate limit. */
    static final Duration GATHER = Duration.ofSeconds(4);

    /** Does nothing if it has been added before. */
    void add(Notice notice) {
        handle.execute(
                """
                INSERT INTO notices (id, kind, subject_id, number, channel_id, server_id, installed, locale,
                    created_at, message_id, version, retracted, paint_due)
                VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?, 0, ?, 0, ?) ON CONFLICT DO NOTHING""",
                notice.id(),
                notice.kind().id(),
                notice.subject(),
                notice.number(),
                notice.venue().channel(),
                notice.venue().guild(),
                notice.venue().locale(),
                now.toEpochMilli(),
                notice.version(),
                (notice.isReply() ? now.plus(MatchWriter.FIRST_PAINT) : now).toEpochMilli());
    }

    Optional<Notice> standingsOf(long tournament) {
        return handle.select("SELECT * FROM notices WHERE subject_id = ? AND kind = 'standings'", tournament)
                .map((columns, context) -> read(new Row(columns)))
                .findFirst();
    }

    void repaintStandings(long tournament) {
        handle.execute("""
                UPDATE notices SET version = version + 1, paint_due = COALESCE(paint_due, ?), failing_since = NULL
                WHERE subject_id = ? AND kind = 'standings'""", now.plus(GATHER).toEpochMilli(), tournament);
    }

    void retractReminders(long match, int exceptTurn) {
        handle.execute("""
                UPDATE notices SET retracted = 1, version = version + 1, paint_due = ?, failing_since = NULL
                WHERE subject_id = ? AND kind = 'reminder' AND retracted = 0 AND number <> ?""", now.toEpochMilli(), match, exceptTurn);
    }

    static Notice read(Row row) throws SQLException {
        return new Notice(
                row.named("kind", Notice.Kind.class),
                row.number("subject_id"),
                row.count("number"),
                row.venue(),
                row.number("message_id"),
                row.count("version"),
                row.flag("retracted"),
                row.optionalTime("post_until"));
    }
}
