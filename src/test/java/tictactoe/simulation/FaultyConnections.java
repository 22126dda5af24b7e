package tictactoe.simulation;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import org.sqlite.SQLiteUpdateListener;

/**
 * One process's connections, which fail under {@link Database} as real ones do. To stop at a statement within a
 * transaction leaves what stopping at its commit does, so the places are three: before the work, at its commit, and
 * after it.
 */
final class FaultyConnections {
    static final String REASON = "a simulated fault";

    /** Unwinds the task in hand. Whatever catches it and goes on can neither write nor send. */
    static final class Crash extends Error {}

    private final World world;
    private final SimulatedBot bot;

    FaultyConnections(World world, SimulatedBot bot) {
        this.world = world;
        this.bot = bot;
    }

    DataSource around(DataSource pool) {
        return proxy(DataSource.class, (proxy, method, arguments) -> {
            maybeCrash(2500);
            if (world.faults.has(Fault.DATABASE_DOWN)) {
                throw failure(SQLiteErrorCode.SQLITE_BUSY);
            }
            Object result = pass(pool, method, arguments);
            return result instanceof Connection connection ? proxy(Connection.class, new Loan(connection)) : result;
        });
    }

    /** One use of a connection, from the pool and back. */
    private final class Loan implements InvocationHandler, SQLiteUpdateListener {
        private final Connection pooled;
        private final SQLiteConnection own;
        private boolean wrote;

        Loan(Connection pooled) throws SQLException {
            this.pooled = pooled;
            this.own = pooled.unwrap(SQLiteConnection.class);
            own.addUpdateListener(this);
        }

        @Override
        public void onUpdate(SQLiteUpdateListener.Type type, String database, String table, long row) {
            wrote = true;
            world.writes.note(table, row);
        }

        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            switch (method.getName()) {
                case "commit" -> maybeCrash(1000);
                case "rollback" -> wrote = false;
                case "close" -> {
                    close();
                    return null;
                }
                default -> {}
            }
            return pass(pooled, method, arguments);
        }

        private void close() throws SQLException {
            own.removeUpdateListener(this);
            pooled.close();
            maybeCrash(wrote ? 500 : 2500);
            if (wrote && bot.hasStarted() && (world.losesNextAnswer || world.unlucky(60))) {
                world.losesNextAnswer = false;
                world.happened.add(Incident.WRITE_WITHOUT_AN_ANSWER);
                throw failure(SQLiteErrorCode.SQLITE_IOERR);
            }
        }
    }

    private void maybeCrash(int oneIn) {
        if (bot.hasStarted() && !bot.hasCrashed() && world.unlucky(oneIn)) {
            world.happened.add(Incident.CRASH_AT_A_STATEMENT);
            world.crash();
        }
        if (bot.hasCrashed()) {
            throw new Crash();
        }
    }

    private SQLException failure(SQLiteErrorCode code) {
        world.writes.noteMishap();
        return new SQLiteException(REASON, code);
    }

    private static Object pass(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(FaultyConnections.class.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
