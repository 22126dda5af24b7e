package tictactoe.platform.outbox;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.db.DueRows;

/** Notices, and the column of {@code games} that says when a reminder may be due. */
public final class NoticeStore {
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

    public Optional<Notice> standingsOf(long tournament) {
        return database.read(handle -> rows(handle).standingsOf(tournament));
    }

    /** Somebody has asked for it, so it is painted soon, and if it was given up it gets a new start. */
    public void askAgain(long id) {
        database.update(handle -> rows(handle).askAgain(id));
    }

    /** Has the notices about a match or a tournament painted again soon. */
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

    /** The games whose player to move may need a reminder. */
    public List<Due> remindersDue(Due.Query query) {
        return database.read(handle -> DueRows.GAMES.find(handle, "remind_at", "remind_at IS NOT NULL", query));
    }

    /** When to look at a game again. With no time, not in this turn. */
    public void remindAt(long match, Optional<Instant> time) {
        database.writeOnce(handle -> handle.createUpdate("UPDATE games SET remind_at = ? WHERE id = ?")
                .bind(0, time.map(Instant::toEpochMilli).orElse(null))
                .bind(1, match)
                .execute());
    }

    /** The commit that ends the turn retracts it. */
    public void remind(Notice reminder) {
        database.update(handle -> {
            if (handle.execute(
                            "UPDATE games SET remind_at = NULL WHERE id = ? AND live = 1 AND turn = ?",
                            reminder.subject(),
                            reminder.number())
                    == 1) {
                rows(handle).add(reminder);
            }
        });
    }

    public void forgetBefore(Instant cutoff) {
        database.deleteInBatches(
                "DELETE FROM notices WHERE id IN (SELECT id FROM notices WHERE created_at < ? LIMIT 500)",
                cutoff.toEpochMilli());
    }

    private NoticeRows rows(Handle handle) {
        return new NoticeRows(handle, database.now());
    }
}
