package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Searches a whole database, so that a table or a column that is added later is searched too. */
public record Traces(String url) {
    /** Names a table once for each row that has the id in any column. */
    public List<String> tablesHolding(long id) throws SQLException {
        Pattern wanted = Pattern.compile("\\b" + id + "\\b");
        List<String> found = new ArrayList<>();
        try (Handle handle = Jdbi.open(url);
                ResultSet names = handle.getConnection()
                        .getMetaData()
                        .getTables(null, handle.getConnection().getSchema(), "%", new String[] {"TABLE"})) {
            while (names.next()) {
                String table = names.getString("TABLE_NAME");
                if (!table.startsWith("flyway")) {
                    handle.select("SELECT * FROM " + table).mapToMap().list().stream()
                            .filter(row ->
                                    wanted.matcher(row.values().toString()).find())
                            .forEach(row -> found.add(table));
                }
            }
        }
        return found;
    }

    /** Leaves out the notes of erasures, which are empty between them. */
    public List<String> tablesWith(String columnPattern) throws SQLException {
        List<String> found = new ArrayList<>();
        try (Handle handle = Jdbi.open(url);
                ResultSet columns = handle.getConnection()
                        .getMetaData()
                        .getColumns(null, handle.getConnection().getSchema(), "%", columnPattern)) {
            while (columns.next()) {
                found.add(columns.getString("TABLE_NAME"));
            }
        }
        found.remove("erasures");
        assertThat(found).contains("standings");
        return found;
    }
}
