package tictactoe.platform.db;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.jdbi.v3.core.Handle;

/**
 * Takes deleted rows off the disk. SQLite zeroes a row as it deletes it, but the log still has the old pages, and a page
 * can keep a stale copy of a row that has moved. Only a rebuild clears those, and what earlier releases left in free pages.
 * The file's {@code user_version} is 0 while one is owed.
 */
record Wipe(Connection connection) {
    private static final int READER_MILLIS = 50;

    /** Rebuilds a file that no bot has open. */
    static void finish(Sqlite sqlite) {
        String failed = "cannot clear the free pages and the log of " + sqlite.name();
        try (Connection connection = sqlite.direct().getConnection()) {
            Wipe wipe = new Wipe(connection);
            wipe.owe();
            wipe.rebuildIfOwed(Long.MAX_VALUE);
            if (!wipe.emptyLog()) {
                throw StoreException.temporary(failed + ": another program is reading it; close that and try again");
            }
        } catch (SQLException e) {
            throw Failures.of(failed, e);
        }
    }

    static boolean isOwed(Handle handle) {
        return handle.select("PRAGMA user_version").mapTo(Integer.class).one() == 0;
    }

    void owe() throws SQLException {
        execute("PRAGMA user_version = 0");
    }

    /** It holds up every write, for a time that grows with the file. */
    void rebuildIfOwed(long mostBytes) throws SQLException {
        if (pragma("user_version") == 0 && pragma("page_count") * pragma("page_size") <= mostBytes) {
            execute("VACUUM");
            execute("PRAGMA user_version = 1");
        }
    }

    /** The slow part of {@link #emptyLog}, which holds up no write. */
    void copyLog() throws SQLException {
        execute("PRAGMA wal_checkpoint(PASSIVE)");
    }

    /** False if a reader still needs the log. Writes wait behind this, so it waits for a reader only briefly. */
    boolean emptyLog() throws SQLException {
        long usual = pragma("busy_timeout");
        execute("PRAGMA busy_timeout = " + READER_MILLIS);
        try {
            return pragma("wal_checkpoint(TRUNCATE)") == 0;
        } finally {
            execute("PRAGMA busy_timeout = " + usual);
        }
    }

    private long pragma(String name) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("PRAGMA " + name)) {
            return row.next() ? row.getLong(1) : 0;
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
