package tictactoe.storage;

import java.sql.Types;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.statement.Update;
import tictactoe.game.Ending;
import tictactoe.game.Table;
import tictactoe.service.TableStore;

/** Tables in the {@code games} table. */
public final class SqlTableStore implements TableStore {

    private static final List<String> COLUMNS =
            Stream.concat(TableRows.FIXED.stream(), TableRows.CHANGING.stream()).toList();
    private static final String INSERT = "INSERT INTO games (%s) VALUES (%s) ON CONFLICT DO NOTHING"
            .formatted(String.join(", ", COLUMNS), String.join(", ", Collections.nCopies(COLUMNS.size(), "?")));
    private static final String UPDATE =
            "UPDATE games SET %s = ? WHERE id = ? AND version = ?".formatted(String.join(" = ?, ", TableRows.CHANGING));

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
        database.update(handle -> handle.execute(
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
            return bind(handle.createUpdate(INSERT), COLUMNS, row).execute() == 1;
        }
        int next = TableRows.CHANGING.size();
        return bind(handle.createUpdate(UPDATE), TableRows.CHANGING, row)
                        .bind(next, table.id())
                        .bind(next + 1, table.version() - 1)
                        .execute()
                == 1;
    }

    /** Binds straight to JDBC: a search of JDBI's argument factories for each column is too dear for every move. */
    private static Update bind(Update update, List<String> columns, Map<String, Object> row) {
        for (int i = 0; i < columns.size(); i++) {
            Object value = row.get(columns.get(i));
            Argument argument = value == null
                    ? (position, statement, context) -> statement.setNull(position, Types.OTHER)
                    : (position, statement, context) -> statement.setObject(position, value);
            update.bind(i, argument);
        }
        return update;
    }
}
