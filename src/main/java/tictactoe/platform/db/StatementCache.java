package tictactoe.platform.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.StatementBuilder;
import org.jdbi.v3.core.statement.StatementBuilderFactory;
import org.jdbi.v3.core.statement.StatementContext;
import org.sqlite.SQLiteConnection;
import org.sqlite.core.CoreStatement;
import org.sqlite.core.DB;
import org.sqlite.core.SafeStmtPtr;

/**
 * Keeps each SQLite connection's statements, since parsing one costs as much as running it. PostgreSQL's driver does
 * this by itself. Values are always bound, so there are no more statements than the source has.
 */
final class StatementCache implements StatementBuilderFactory {
    private final Map<Connection, Statements> byConnection = new ConcurrentHashMap<>();

    /** The pool would close a statement that was made through its own wrapper. */
    @Override
    public StatementBuilder createStatementBuilder(Connection pooled) {
        try {
            Connection own = pooled.unwrap(SQLiteConnection.class);
            if (!byConnection.containsKey(own)) {
                for (Connection old : List.copyOf(byConnection.keySet())) {
                    if (old.isClosed()) {
                        byConnection.remove(old);
                    }
                }
            }
            return byConnection.computeIfAbsent(own, Statements::new);
        } catch (SQLException e) {
            throw new ConnectionException(e);
        }
    }

    /** One thread at a time has the connection. A query inside the same query gets a statement of its own. */
    private static final class Statements extends DefaultStatementBuilder {
        private final Connection connection;
        private final Map<String, PreparedStatement> idle = new HashMap<>();
        private final IdentityHashMap<Statement, String> inUse = new IdentityHashMap<>();

        Statements(Connection connection) {
            this.connection = connection;
        }

        @Override
        public PreparedStatement create(Connection pooled, String sql, StatementContext context) throws SQLException {
            PreparedStatement kept = idle.remove(sql);
            PreparedStatement statement = kept == null ? connection.prepareStatement(sql) : kept;
            inUse.put(statement, sql);
            return statement;
        }

        @Override
        public void close(Connection pooled, String template, Statement statement) throws SQLException {
            String sql = inUse.remove(statement);
            if (sql == null
                    || !readyForReuse(statement)
                    || idle.putIfAbsent(sql, (PreparedStatement) statement) != null) {
                statement.close();
            }
        }

        /** The driver finalises a statement that failed. One with rows unread would keep its view of the database. */
        private static boolean readyForReuse(Statement statement) throws SQLException {
            SafeStmtPtr pointer = ((CoreStatement) statement).pointer;
            if (pointer.isClosed()) {
                return false;
            }
            pointer.safeRunInt(DB::reset);
            statement.clearBatch();
            return true;
        }
    }
}
