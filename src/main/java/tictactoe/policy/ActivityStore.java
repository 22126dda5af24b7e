package tictactoe.policy;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jdbi.v3.core.Handle;
import tictactoe.common.Named;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Row;

/** What members did lately. It is stored so that neither a restart nor an erasure lifts a limit. */
final class ActivityStore {
    enum Activity implements Named {
        STARTED,
        REPOSTED,
        PINGED,
        /** Shared something. */
        EXTRA
    }

    private final Database database;

    ActivityStore(Database database) {
        this.database = database;
    }

    void note(Activity activity, long guild, long member, Instant at) {
        database.writeOnce(handle -> handle.execute(
                "INSERT INTO activity (member_id, server_id, kind, at) VALUES (?, ?, ?, ?)",
                member,
                guild,
                activity.id(),
                at.toEpochMilli()));
    }

    /** The times after {@code since}, newest first. */
    List<Instant> recent(Activity activity, long guild, long member, Instant since) {
        return database.read(handle -> handle.select("""
                        SELECT at FROM activity WHERE member_id = ? AND server_id = ? AND kind = ? AND at > ?
                        ORDER BY at DESC""", member, guild, activity.id(), since.toEpochMilli())
                .map((columns, context) -> new Row(columns).time("at"))
                .list());
    }

    /** Deletes a member's activity, but for as much of each kind on each guild as lies within its window. */
    void eraseOlder(Handle handle, long member, BiFunction<Activity, Long, Duration> window) {
        handle.select("SELECT DISTINCT kind, server_id FROM activity WHERE member_id = ?", member)
                .map((columns, context) -> Map.entry(columns.getString("kind"), columns.getLong("server_id")))
                .list()
                .forEach(held -> {
                    Duration counted = Named.find(Activity.class, held.getKey())
                            .map(kind -> window.apply(kind, held.getValue()))
                            .orElse(Duration.ZERO);
                    handle.execute(
                            "DELETE FROM activity WHERE member_id = ? AND server_id = ? AND kind = ? AND at <= ?",
                            member,
                            held.getValue(),
                            held.getKey(),
                            database.now().minus(counted).toEpochMilli());
                });
    }

    void forgetOutside(Instant from, Instant to) {
        database.deleteInBatches(
                "DELETE FROM activity WHERE at IN (SELECT at FROM activity WHERE at < ? LIMIT 500)",
                from.toEpochMilli());
        database.deleteInBatches(
                "DELETE FROM activity WHERE at IN (SELECT at FROM activity WHERE at > ? LIMIT 500)", to.toEpochMilli());
    }
}
