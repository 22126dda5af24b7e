package tictactoe.platform.db;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/**
 * The rows of one table that this version can read. Any other is set aside: its id is noted elsewhere, and it stays as it
 * is, out of sight of reads, sweeps and expiry, until a host has mended it or a newer version makes sense of it.
 */
public final class ReadableRows<T> {
    /** For the statements on such a table that do not come through here. */
    public static final String NOT_SET_ASIDE = notSetAside("id");

    private record Read<T>(long id, Optional<T> value) {}

    private final Database database;
    private final String table;
    private final Function<Handle, DamagedRows.Reader<T>> reader;
    private final DamagedRows damaged;

    /** The table's key must be {@code id}, and like Discord's ids be that of no other table's row. */
    public ReadableRows(Database database, String table, Function<Handle, DamagedRows.Reader<T>> reader) {
        this.database = database;
        this.table = table;
        this.reader = reader;
        this.damaged = new DamagedRows(table, "id");
    }

    static String notSetAside(String key) {
        return key + " NOT IN (SELECT row_id FROM set_aside)";
    }

    public List<T> where(String condition, Object... values) {
        return inSight(condition, values).stream()
                .flatMap(row -> row.value().stream())
                .toList();
    }

    /** Within a transaction, so it sets nothing aside. */
    public List<T> among(Handle handle, Query rows) {
        return damaged.skipped(rows, reader.apply(handle));
    }

    /** In batches so small that moves get their turn. The condition must be one that a row cannot cease to meet. */
    public void deleteWhere(String condition, Object... values) {
        List<Read<T>> batch = inSight(condition + " LIMIT 100", values);
        while (!batch.isEmpty()) {
            List<Read<T>> readable =
                    batch.stream().filter(row -> row.value().isPresent()).toList();
            database.update(handle -> Batch.run(
                    handle,
                    "DELETE FROM " + table + " WHERE id = ?",
                    readable,
                    (delete, row) -> delete.setLong(1, row.id())));
            batch = inSight(condition + " LIMIT 100", values);
        }
    }

    /** Brings back each row that can be read again, in one transaction with whatever its return calls for. */
    public void takeBackMended(ObjLongConsumer<Handle> onReturn) {
        List<Long> aside =
                database.read(handle -> handle.select("SELECT row_id FROM set_aside WHERE table_name = ?", table)
                        .mapTo(Long.class)
                        .list());
        for (long id : aside) {
            // This holds of a row that is gone, too.
            if (select("id = ?", id).stream().allMatch(row -> row.value().isPresent())) {
                database.update(handle -> {
                    if (handle.execute("DELETE FROM set_aside WHERE row_id = ?", id) == 1) {
                        onReturn.accept(handle, id);
                    }
                });
            }
        }
    }

    private List<Read<T>> inSight(String condition, Object... values) {
        List<Read<T>> rows = select(NOT_SET_ASIDE + " AND " + condition, values);
        for (Read<T> row : rows) {
            if (row.value().isEmpty()) {
                database.writeOnce(handle -> handle.execute(
                        "INSERT INTO set_aside (row_id, table_name) VALUES (?, ?) ON CONFLICT DO NOTHING",
                        row.id(),
                        table));
            }
        }
        return rows;
    }

    private List<Read<T>> select(String condition, Object... values) {
        return database.read(handle -> handle.select("SELECT * FROM " + table + " WHERE " + condition, values)
                .map((columns, context) ->
                        new Read<>(columns.getLong("id"), damaged.read(new Row(columns), reader.apply(handle))))
                .list());
    }
}
