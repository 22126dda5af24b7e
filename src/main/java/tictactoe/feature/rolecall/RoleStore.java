package tictactoe.feature.rolecall;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.StoredData;
import tictactoe.platform.outbox.Notice;

/** Each guild's role, and until when it is left in peace. */
record RoleStore(Database database) implements StoredData {
    Optional<Long> role(long guild) {
        return database.read(handle -> handle.select(
                        "SELECT role_id FROM player_roles WHERE server_id = ? AND role_id IS NOT NULL", guild)
                .mapTo(Long.class)
                .findOne());
    }

    /** By guild. */
    List<Map.Entry<Long, Long>> roles() {
        return database.read(
                handle -> handle.select("SELECT server_id, role_id FROM player_roles WHERE role_id IS NOT NULL")
                        .map((columns, context) -> Map.entry(columns.getLong("server_id"), columns.getLong("role_id")))
                        .list());
    }

    void set(long guild, long role) {
        database.writeOnce(handle -> handle.execute("""
                INSERT INTO player_roles (server_id, role_id) VALUES (?, ?)
                ON CONFLICT (server_id) DO UPDATE SET role_id = excluded.role_id""", guild, role));
    }

    /** Does nothing if another has been set since. */
    void unset(long guild, long role) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE player_roles SET role_id = NULL WHERE server_id = ? AND role_id = ?", guild, role));
    }

    boolean isLatest(Notice call) {
        return database.read(handle -> handle.select(
                        "SELECT 1 FROM player_roles WHERE server_id = ? AND notice_id = ?",
                        call.venue().guild(),
                        call.id())
                .mapTo(Integer.class)
                .findOne()
                .isPresent());
    }

    void notePosted(Notice call) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE player_roles SET quiet_until = ? WHERE server_id = ? AND notice_id = ?",
                database.now().plus(RoleCallRows.APART).toEpochMilli(),
                call.venue().guild(),
                call.id()));
    }

    /** A call that is known to have pinged nobody leaves the hour to the next. */
    void giveUp(Notice call) {
        database.writeOnce(handle -> handle.execute("""
                UPDATE player_roles SET quiet_until = 0, notice_id = NULL
                WHERE server_id = ?
                    AND notice_id = (SELECT id FROM notices WHERE id = ? AND message_id = 0 AND post_until IS NULL)""", call.venue().guild(), call.id()));
    }

    @Override
    public void eraseGuild(long guild) {
        database.writeOnce(handle -> handle.execute("DELETE FROM player_roles WHERE server_id = ?", guild));
    }
}
