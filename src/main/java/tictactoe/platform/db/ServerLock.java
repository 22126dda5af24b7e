package tictactoe.platform.db;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.runtime.Threads;

/**
 * A lock in PostgreSQL that lasts as long as its process. It is held by a transaction that stays open, which is all that
 * a pooler keeps together. A killed process loses it at once with its socket, and a machine that vanishes in 20 seconds.
 */
public final class ServerLock implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ServerLock.class);
    private static final Duration ROUND = Duration.ofSeconds(1);
    private static final int SILENT_SECONDS = 20;

    /** Until then it may be this process's own dead connection that has the lock. */
    private static final int MOST_REFUSALS = SILENT_SECONDS + 5;

    private final Source.Opener server;
    private final String attempt;
    private final ScheduledExecutorService keeper =
            Executors.newSingleThreadScheduledExecutor(Threads.named("database-lock"));
    private final AtomicReference<@Nullable Connection> holder = new AtomicReference<>();
    private final CompletableFuture<Boolean> lost = new CompletableFuture<>();
    private int refusals;

    private ServerLock(Source.Opener server, String attempt) {
        this.server = server;
        this.attempt = attempt;
    }

    /** Waits until no other process runs any of these shards. Empty on SQLite, where no other process runs at all. */
    public static Optional<ServerLock> awaitShards(String url, Supplier<Set<Integer>> shards) {
        if (!(Dialect.of(url) instanceof Postgres postgres)) {
            return Optional.empty();
        }
        Set<Integer> wanted = new TreeSet<>(shards.get());
        Optional<ServerLock> lock = postgres.lockShards(wanted);
        if (lock.isEmpty()) {
            LOG.warn("Another process runs a shard of {} on this database. Waiting for it to stop", wanted);
        }
        while (lock.isEmpty()) {
            Threads.pause(ROUND);
            if (Thread.currentThread().isInterrupted()) {
                throw StoreException.temporary("stopped while waiting for another process");
            }
            lock = postgres.lockShards(wanted);
        }
        return lock;
    }

    /** Whether a process has any of these shards, or on SQLite the file. */
    public static boolean isHeld(String url, Collection<Integer> shards) {
        Dialect dialect = Dialect.of(url);
        if (!(dialect instanceof Postgres postgres)) {
            return dialect.isInUse();
        }
        Optional<ServerLock> free = postgres.lockShards(shards);
        free.ifPresent(ServerLock::close);
        return free.isEmpty();
    }

    /** Empty if {@code attempt}, a query, gives false. */
    static Optional<ServerLock> take(Source.Opener server, String attempt) throws SQLException {
        ServerLock lock = new ServerLock(server, attempt);
        if (!lock.tryLock()) {
            return Optional.empty();
        }
        var unused = lock.keeper.scheduleWithFixedDelay(
                lock::keep, ROUND.toMillis(), ROUND.toMillis(), TimeUnit.MILLISECONDS);
        return Optional.of(lock);
    }

    /** The action runs if another process took the lock while this one was cut off. */
    public void whenLost(Runnable action) {
        var unused = lost.thenRun(action);
    }

    @Override
    public void close() {
        Threads.drain(List.of(keeper), ROUND);
        letGo();
    }

    private void keep() {
        Connection connection = holder.get();
        try {
            if (connection == null) {
                refusals = tryLock() ? 0 : refusals + 1;
            } else {
                try (Statement statement = connection.createStatement()) {
                    statement.execute("SELECT 1");
                }
            }
        } catch (SQLException cutOff) {
            letGo();
        }
        if (keeper.isShutdown()) {
            letGo();
        } else if (refusals > MOST_REFUSALS) {
            lost.complete(true);
        }
    }

    private boolean tryLock() throws SQLException {
        Connection connection = server.open();
        holder.set(connection);
        boolean taken = false;
        try (Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute(
                    "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = "
                            + SILENT_SECONDS * 1000);
            try (ResultSet answer = statement.executeQuery(attempt)) {
                taken = answer.next() && answer.getBoolean(1);
            }
            return taken;
        } finally {
            if (!taken) {
                letGo();
            }
        }
    }

    /** The rollback frees the lock before this returns. The server would notice a close only later. */
    private void letGo() {
        try (Connection connection = holder.getAndSet(null)) {
            if (connection != null) {
                connection.rollback();
            }
        } catch (SQLException e) {
            LOG.debug("The lock's connection was already gone: {}", Failures.reason(e));
        }
    }
}
