package tictactoe.platform.db;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.statement.Query;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a row whose values make no sense from harming anything else: it is passed over, and named once in the log. */
public final class DamagedRows {
    private static final Logger LOG = LoggerFactory.getLogger(DamagedRows.class);

    private static final int MOST_NAMED = 1000;

    public interface Reader<T> {
        T read(Row row) throws SQLException;
    }

    private final Set<String> named = ConcurrentHashMap.newKeySet();
    private final String table;
    private final List<String> key;

    public DamagedRows(String table, String... key) {
        this.table = table;
        this.key = List.of(key);
    }

    /** The rows that can be read. The query must give the key's columns. */
    public <T> List<T> skipped(Query query, Reader<T> reader) {
        return query.map((columns, context) -> read(new Row(columns), reader)).list().stream()
                .flatMap(Optional::stream)
                .toList();
    }

    public <T> Optional<T> read(Row row, Reader<T> reader) throws SQLException {
        try {
            return Optional.of(reader.read(row));
        } catch (IllegalArgumentException | ArrayIndexOutOfBoundsException damage) {
            List<String> values = new ArrayList<>();
            for (String column : key) {
                values.add(column + " = " + row.text(column));
            }
            String where = String.join(" AND ", values);
            if (named.size() < MOST_NAMED && named.add(where)) {
                LOG.error(
                        "The row of {} where {} cannot be read, and is left as it is: {}",
                        table,
                        where,
                        damage.getMessage());
            }
            return Optional.empty();
        }
    }
}
