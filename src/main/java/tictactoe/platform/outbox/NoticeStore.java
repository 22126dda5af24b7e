package tictactoe.platform.outbox;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.StoredData;

/** Where notices are kept. */
public final class NoticeStore implements StoredData {
    private final Database database;
    private final DamagedRows damaged = new DamagedRows("notices", "id");

    public NoticeStore(Database database) {
        this.database = database;
    }

    public Optional<Notice> find(long id) {
        return database
                .read(handle ->
                        damaged.skipped(handle.select("SELECT * FROM notices WHERE id = ?", id), NoticeRows::read))
                .stream()
                .findFirst();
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
        database.deleteInBatches(
                "DELETE FROM notices WHERE id IN (SELECT id FROM notices WHERE created_at < ? LIMIT 500)",
                cutoff.toEpochMilli());
    }

    @Override
    public void eraseGuild(long guild) {
        database.deleteGuild("notices", "id", guild);
    }

    private NoticeRows rows(Handle handle) {
        return new NoticeRows(handle, database.now());
    }
}
