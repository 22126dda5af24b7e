package tictactoe.storage;

import java.util.Optional;
import tictactoe.engine.Level;
import tictactoe.service.MemberStore;

/** Members' choices. */
public final class SqlMemberStore implements MemberStore {
    private final Database database;

    public SqlMemberStore(Database database) {
        this.database = database;
    }

    @Override
    public Optional<Level> level(long server, long member) {
        return database.read(handle -> handle.select(
                        "SELECT level FROM member_levels WHERE member_id = ? AND server_id = ?", member, server)
                .map((columns, context) -> new Row(columns).named("level", Level.class))
                .findOne());
    }

    @Override
    public void setLevel(long server, long member, Level level) {
        database.update(handle -> handle.execute("""
                INSERT INTO member_levels (member_id, server_id, level) VALUES (?, ?, ?)
                ON CONFLICT (member_id, server_id) DO UPDATE SET level = excluded.level""", member, server, level.id()));
    }
}
