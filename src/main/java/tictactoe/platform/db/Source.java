package tictactoe.platform.db;

import java.io.PrintWriter;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Set;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** A way to open connections, in the form that the pool and Flyway ask for. They cannot change its time limits. */
record Source(Opener opener) implements DataSource {
    interface Opener {
        Connection open() throws SQLException;
    }

    /** The same connection, on which these methods do nothing, and give true if they give anything. */
    static Connection skipping(Connection connection, String... methods) {
        Set<String> skipped = Set.of(methods);
        InvocationHandler handler = (proxy, method, arguments) -> {
            try {
                if (skipped.contains(method.getName())) {
                    return true;
                }
                return method.invoke(connection, arguments);
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            }
        };
        return (Connection)
                Proxy.newProxyInstance(Source.class.getClassLoader(), new Class<?>[] {Connection.class}, handler);
    }

    @Override
    public Connection getConnection() throws SQLException {
        return opener.open();
    }

    @Override
    public Connection getConnection(String user, String password) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public void setLoginTimeout(int seconds) {}

    /** A pool that closes waits this many seconds for a connection that it is still opening. */
    @Override
    public int getLoginTimeout() {
        return 1;
    }

    @Override
    public void setLogWriter(PrintWriter writer) {}

    @Override
    public @Nullable PrintWriter getLogWriter() {
        return null;
    }

    @Override
    public java.util.logging.Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public <T> T unwrap(Class<T> type) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public boolean isWrapperFor(Class<?> type) {
        return false;
    }
}
