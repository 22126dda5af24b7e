package tictactoe.platform.db;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConnection;

/** Finds out what a database of either kind holds, without changing it as Flyway might. */
final class Catalog {
    private static final String HISTORY = "flyway_schema_history";

    /** A column that each migration of 0.2.0 made. On PostgreSQL, that release recorded a migration after its commit. */
    private static final List<String> MADE_BY = List.of(
            "member_levels.level",
            "games.assisted",
            "games.x_rating",
            "heartbeat.ballast",
            "games.paint_due",
            "outages.server_id",
            "games.bot_win_in",
            "games.remind_at",
            "games.result_due");

    private static final String SQLITE_TABLES =
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY name";

    /** A provider's extensions have tables of their own in every database. */
    private static final String POSTGRES_TABLES = """
            SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
            WHERE nspname = current_schema() AND relkind IN ('r', 'p')
                AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
            ORDER BY relname""";

    private Catalog() {}

    /** Runs work in one transaction, on a connection of its own. A pooler keeps no more than that together. */
    static <T> T visit(Dialect dialect, Function<Handle, T> work) {
        try (Handle handle = Jdbi.open(dialect.direct())) {
            return handle.inTransaction(transaction -> {
                dialect.enter(transaction);
                return work.apply(transaction);
            });
        } catch (JdbiException e) {
            throw Failures.cannotOpen(dialect, e);
        }
    }

    /** As {@link #visit}, for work that gives nothing. */
    static void change(Dialect dialect, Consumer<Handle> work) {
        visit(dialect, handle -> {
            work.accept(handle);
            return true;
        });
    }

    /** The tables of the connection's own schema, but for the list of migrations. */
    static List<String> tables(Handle handle) {
        return allTables(handle).stream().filter(name -> !name.equals(HISTORY)).toList();
    }

    /** The number of the last of the bot's migrations that has run, or 0. */
    static int format(Handle handle) {
        if (!allTables(handle).contains(HISTORY)) {
            return 0;
        }
        int recorded = recordedFormat(handle);
        boolean cutOff = !isSqlite(handle) && recorded < MADE_BY.size() && hasColumn(handle, MADE_BY.get(recorded));
        return cutOff ? recorded + 1 : recorded;
    }

    /** As the list of migrations has it, which must exist. Another program's list counts for nothing. */
    static int recordedFormat(Handle handle) {
        return handle.select("""
                SELECT COALESCE(MAX(CAST(version AS INTEGER)), 0) FROM %1$s WHERE success AND type = 'SQL'
                    AND EXISTS (SELECT 1 FROM %1$s WHERE version = '1' AND description = 'games')""".formatted(HISTORY)).mapTo(Integer.class).one();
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
        return handle.select(isSqlite(handle) ? SQLITE_TABLES : POSTGRES_TABLES)
                .mapTo(String.class)
                .list();
    }

    private static boolean hasColumn(Handle postgres, String column) {
        return postgres.select("""
                SELECT EXISTS (SELECT 1 FROM information_schema.columns
                    WHERE table_schema = current_schema() AND table_name || '.' || column_name = ?)""", column).mapTo(Boolean.class).one();
    }

    private static boolean isSqlite(Handle handle) {
        return handle.getConnection() instanceof SQLiteConnection;
    }
}
