package tictactoe.platform.db;

import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.flywaydb.core.api.MigrationVersion;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteOpenMode;

/** Finds out what a database of either kind holds, without changing it as Flyway might. */
final class Catalog {
    private static final String HISTORY = "flyway_schema_history";

    private Catalog() {}

    /** The bot's own connections would create a SQLite file, or set its journal mode. */
    static Handle open(Dialect dialect) {
        try {
            if (dialect instanceof Sqlite sqlite) {
                SqliteLibrary.load();
                SQLiteConfig config = new SQLiteConfig();
                config.resetOpenMode(SQLiteOpenMode.CREATE);
                SQLiteDataSource file = new SQLiteDataSource(config);
                file.setUrl(sqlite.url());
                return Jdbi.open(file);
            }
            return Jdbi.open(dialect.forMigrations());
        } catch (JdbiException e) {
            throw Failures.of("cannot open the database " + dialect.name(), e);
        }
    }

    /** The tables of the connection's own schema, but for the list of migrations. */
    static List<String> tables(Handle handle) {
        return allTables(handle).stream().filter(name -> !name.equals(HISTORY)).toList();
    }

    /** Empty if no migration has run. */
    static Optional<MigrationVersion> format(Handle handle) {
        if (!allTables(handle).contains(HISTORY)) {
            return Optional.empty();
        }
        return handle
                .select("SELECT version FROM " + HISTORY + " WHERE success AND type = 'SQL' AND version IS NOT NULL")
                .mapTo(String.class)
                .list()
                .stream()
                .map(MigrationVersion::fromVersion)
                .max(Comparator.naturalOrder());
    }

    static long count(Handle handle, String table) {
        return handle.select("SELECT COUNT(*) FROM " + quote(table))
                .mapTo(Long.class)
                .one();
    }

    static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    private static List<String> allTables(Handle handle) {
        return handle.queryMetadata((DatabaseMetaData database) -> {
            String schema = database.getConnection().getSchema();
            List<String> names = new ArrayList<>();
            try (ResultSet tables = database.getTables(null, null, "%", new String[] {"TABLE"})) {
                while (tables.next()) {
                    if (Objects.equals(schema, tables.getString("TABLE_SCHEM"))) {
                        names.add(tables.getString("TABLE_NAME"));
                    }
                }
            }
            return names;
        });
    }
}
