package tictactoe.storage;

import java.time.Instant;
import java.util.List;
import tictactoe.service.store.ActivityStore;
import tictactoe.service.store.ActivityStore.Activity;
import tictactoe.storage.db.Database;

/** What members did lately. It is stored so that a restart lifts no limit. */
public final class SqlActivityStore implements ActivityStore {
    private final Database database;

    public SqlActivityStore(Database database) {
        this.database = database;
    }

    @Override
    public void note(Activity activity, long guild, long member, Instant at) {
        database.writeOnce(handle -> handle.execute(
                "INSERT INTO activity (member_id, server_id, kind, at) VALUES (?, ?, ?, ?)",
                member,
                guild,
                activity.id(),
                at.toEpochMilli()));
    }

    @Override
    public List<Instant> recent(Activity activity, long guild, long member, Instant since) {
        return database.read(handle -> handle.select("""
                        SELECT at FROM activity WHERE member_id = ? AND server_id = ? AND kind = ? AND at > ?
                        ORDER BY at DESC""", member, guild, activity.id(), since.toEpochMilli())
                .map((columns, context) -> new Row(columns).time("at"))
                .list());
    }

    @Override
    public void forgetBefore(Instant cutoff) {
        database.deleteInBatches(
                "DELETE FROM activity WHERE at IN (SELECT at FROM activity WHERE at < ? LIMIT 500)",
                cutoff.toEpochMilli());
    }
}
