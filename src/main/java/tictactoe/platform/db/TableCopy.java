package tictactoe.platform.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.Collections;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConnection;

/** Streams one table's rows from a transaction on one database into a transaction on another. */
final class TableCopy {
    private static final int BATCH = 1_000;

    private TableCopy() {}

    /** Tells {@code progress} how many rows are written, after each full batch. */
    static void run(TableShape table, Connection from, Connection to, LongConsumer progress) throws SQLException {
        String select = "SELECT " + table.quotedColumns() + " FROM " + table.quoted();
        int[] types = types(to, select);
        boolean takesAnything = to instanceof SQLiteConnection;
        try (Statement reader = from.createStatement();
                PreparedStatement insert = to.prepareStatement("INSERT INTO %s (%s) VALUES (%s)"
                        .formatted(
                                table.quoted(),
                                table.quotedColumns(),
                                String.join(", ", Collections.nCopies(types.length, "?"))))) {
            reader.setFetchSize(BATCH);
            try (ResultSet rows = reader.executeQuery(select)) {
                for (long written = 1; rows.next(); written++) {
                    for (int i = 0; i < types.length; i++) {
                        Object value = rows.getObject(i + 1);
                        if (!takesAnything && !fits(value, types[i])) {
                            throw misfit(table, table.columns().get(i), rows.getString(1));
                        }
                        bind(insert, i + 1, value, types[i], takesAnything);
                    }
                    insert.addBatch();
                    if (written % BATCH == 0) {
                        insert.executeBatch();
                        progress.accept(written);
                    }
                }
            }
            insert.executeBatch();
        }
    }

    private static int[] types(Connection connection, String select) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery(select + " LIMIT 0")) {
            ResultSetMetaData columns = none.getMetaData();
            int[] types = new int[columns.getColumnCount()];
            for (int i = 0; i < types.length; i++) {
                types[i] = columns.getColumnType(i + 1);
            }
            return types;
        }
    }

    /** SQLite keeps any value in any column. PostgreSQL would round or recast some of those, and not say so. */
    private static boolean fits(@Nullable Object value, int type) {
        return value == null
                || switch (type) {
                    case Types.INTEGER -> value instanceof Integer;
                    case Types.BIGINT -> value instanceof Integer || value instanceof Long;
                    case Types.DOUBLE -> value instanceof Double;
                    case Types.VARCHAR -> value instanceof String text && text.indexOf('\0') < 0;
                    default -> true;
                };
    }

    /** PostgreSQL parses the statement anew whenever a value's type differs from the one in the row before. */
    private static void bind(PreparedStatement insert, int index, @Nullable Object value, int type, boolean asItIs)
            throws SQLException {
        if (asItIs) {
            insert.setObject(index, value);
        } else {
            insert.setObject(index, value, type);
        }
    }

    private static StoreException misfit(TableShape table, String column, String key) {
        return StoreException.misconfigured(
                "%s.%s holds a value that its type does not allow, in a row whose %s is %s; correct or delete that row"
                        .formatted(table.name(), column, table.columns().get(0), key));
    }
}
