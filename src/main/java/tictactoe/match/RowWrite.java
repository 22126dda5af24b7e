package tictactoe.match;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Update;
import tictactoe.platform.db.PlainArgument;

/** A statement that writes one row of {@code games}, and the columns that fill its placeholders, in order. */
record RowWrite(String sql, List<String> parameters) {
    /** Writes nothing if the id is taken. */
    static RowWrite insert(List<List<String>> groups) {
        List<String> columns = groups.stream().flatMap(List::stream).toList();
        return new RowWrite(
                "INSERT INTO games (%s) VALUES (%s) ON CONFLICT DO NOTHING"
                        .formatted(
                                String.join(", ", columns),
                                String.join(", ", Collections.nCopies(columns.size(), "?"))),
                columns);
    }

    /** Writes nothing unless the stored version is the one before. */
    static RowWrite update(List<List<String>> groups) {
        List<String> columns = groups.stream().flatMap(List::stream).toList();
        return new RowWrite(
                "UPDATE games SET %s = ? WHERE id = ? AND version + 1 = ?".formatted(String.join(" = ?, ", columns)),
                Stream.concat(columns.stream(), Stream.of("id", "version")).toList());
    }

    /** The same update, for a row that meets one more condition. */
    RowWrite where(String condition) {
        return new RowWrite(sql + " AND " + condition, parameters);
    }

    /** Gives whether the row was written. */
    boolean run(Handle handle, Map<String, Object> row) {
        Update update = handle.createUpdate(sql);
        for (int i = 0; i < parameters.size(); i++) {
            update.bind(i, PlainArgument.of(row.get(parameters.get(i))));
        }
        return update.execute() == 1;
    }
}
