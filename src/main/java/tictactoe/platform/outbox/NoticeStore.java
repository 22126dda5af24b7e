package tictactoe.platform.outbox;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.ReadableRows;
import tictactoe.platform.db.StoredData;

/** Where notices are kept. */
public final class NoticeStore implements StoredData {
    private final Database database;
    private final ReadableRows<Notice> readable;

    /** A notice of any other kind is one that this version cannot read. */
    public NoticeStore(Database database, List<NoticeKind> kinds) {
        this.database = database;
        this.readable = new ReadableRows<>(database, "notices", handle -> row -> {
            Notice notice = NoticeRows.read(row);
            if (kinds.stream().map(NoticeKind::id).noneMatch(notice.kind()::equals)) {
                throw new IllegalArgumentException("unknown kind " + notice.kind());
            }
            return notice;
        });
    }

    public Optional<Notice> find(long id) {
        return readable.where("id = ?", id).stream().findFirst();
    }

    /** Of a kind that has one notice to a subject. */
    public Optional<Notice> about(String kind, long subject) {
        return database.read(handle -> rows(handle).about(kind, subject));
    }

    /** Somebody has asked for it, so it is painted soon, and if it was given up it gets a new start. */
    public void askAgain(long id) {
        database.update(handle -> rows(handle).askAgain(id));
    }

    /** Has the notices about a subject painted again soon. */
    public void repaintAbout(long subject) {
        database.update(handle -> rows(handle).repaintAbout(subject));
    }

    public void replace(Notice old, Notice next) {
        database.update(handle -> {
            if (handle.execute("DELETE FROM notices WHERE id = ?", old.id()) == 1) {
                rows(handle).add(next);
            }
        });
    }

    public void forgetBefore(Instant cutoff) {
        readable.deleteWhere("created_at < ?", cutoff.toEpochMilli());
    }

    @Override
    public void takeBackMended() {
        readable.takeBackMended((handle, id) -> {});
    }

    @Override
    public void eraseGuild(long guild) {
        database.deleteGuild("notices", "id", guild);
    }

    private NoticeRows rows(Handle handle) {
        return new NoticeRows(handle, database.now());
    }
}
