package tictactoe.storage;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Ending;
import tictactoe.game.Table;
import tictactoe.service.TableStore;

/** Tables in the {@code games} table. */
public final class SqlTableStore implements TableStore {

    private static final Write INSERT = Write.insert(List.of(TableRows.FIXED, TableRows.IN_PLAY, TableRows.MILESTONES));
    private static final Write UPDATE = Write.update(List.of(TableRows.IN_PLAY, TableRows.MILESTONES));
    // SQLite rewrites the index entries of every column named, changed or not, so a move names few.
    private static final Write MOVE = Write.update(List.of(TableRows.IN_PLAY));

    private final Database database;

    public SqlTableStore(Database database) {
        this.database = database;
    }

    @Override
    public Optional<Table> find(long id) {
        return database.read(handle -> find(handle, id));
    }

    @Override
    public List<Table> liveIn(long channel) {
        return database.read(handle -> handle.select("SELECT * FROM games WHERE live = 1 AND channel_id = ?", channel)
                .map(TableRows::read)
                .list());
    }

    @Override
    public List<Table> overdue(Instant now, int shardCount, Set<Integer> shards, int limit) {
        return database.read(handle -> handle.createQuery("""
                        SELECT * FROM games
                        WHERE live = 1 AND deadline <= :now AND (server_id >> 22) % :count IN (<shards>)
                        ORDER BY deadline LIMIT :limit""")
                .bind("now", now.toEpochMilli())
                .bind("count", shardCount)
                .bindList("shards", shards)
                .bind("limit", limit)
                .map(TableRows::read)
                .list());
    }

    @Override
    public List<Table> save(List<Table> tables) {
        if (tables.size() == 1 && tables.get(0).isLive()) {
            return database.writeOnce(handle -> write(handle, tables.get(0))) ? tables : List.of();
        }
        return database.write(handle -> {
            for (Table table : tables) {
                if (!write(handle, table)) {
                    handle.rollback();
                    return List.of();
                }
            }
            // A finished game is written again only for its rematch, so an open rematch marks the write that ended it.
            return tables.stream()
                    .map(table -> table.game()
                                    .filter(game -> game.hasRematch(Ending.Rematch.OPEN))
                                    .isPresent()
                            ? Scorer.score(handle, table)
                            : table)
                    .toList();
        });
    }

    @Override
    public void attach(long id, long message) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE games SET message_id = ? WHERE id = ? AND message_id < ?", message, id, message));
    }

    static Optional<Table> find(Handle handle, long id) {
        return handle.select("SELECT * FROM games WHERE id = ?", id)
                .map(TableRows::read)
                .findOne();
    }

    private static boolean write(Handle handle, Table table) {
        Map<String, Object> row = TableRows.write(table);
        if (table.version() == 0) {
            return INSERT.run(handle, row);
        }
        boolean midGame =
                table.game().filter(game -> game.isLive() && game.turn() > 0).isPresent();
        return (midGame ? MOVE : UPDATE).run(handle, row);
    }
}
