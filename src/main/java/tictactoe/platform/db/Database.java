package tictactoe.platform.db;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.StatementBuilderFactory;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.runtime.Caches;

/** Runs reads and transactions, and knows since when they have been working. */
public final class Database implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);

    /** More room than any move needs. */
    private static final String FILLER = "x".repeat(32 * 1024);

    private final HikariDataSource writers;
    private final HikariDataSource readers;
    private final Runnable release;
    private final Dialect dialect;
    private final Optional<OpenFile> file;
    private final Optional<String> beforeReads;
    private final Optional<String> beforeWrites;
    private final StatementBuilderFactory statements;
    private final Jdbi writing;
    private final Jdbi reading;
    private final Clock clock;
    private final SharedSync disk;
    private final Set<String> mistakesLogged = Caches.recent(100);
    private final AtomicReference<@Nullable Instant> upSince;

    private volatile @Nullable JdbiException unreachable;
    private volatile boolean corrupt;

    /** Whether the start has passed over the file's pages. */
    private volatile boolean unchecked;

    private Database(Dialect dialect, Runnable release, Clock clock) {
        this.release = release;
        this.dialect = dialect;
        this.beforeReads = dialect.beforeReads();
        this.beforeWrites = dialect.beforeWrites();
        this.writers = dialect.writers();
        try {
            this.readers = dialect.readers();
        } catch (RuntimeException e) {
            writers.close();
            throw e;
        }
        this.file = dialect instanceof Sqlite sqlite
                ? Optional.of(new OpenFile(sqlite, writers, readers))
                : Optional.empty();
        this.unchecked = dialect instanceof Sqlite sqlite && sqlite.isLarge();
        this.statements = dialect.statements();
        this.writing = jdbi(writers, statements);
        this.reading = jdbi(readers, statements);
        this.clock = clock;
        this.disk = new SharedSync(this::sync);
        this.upSince = new AtomicReference<>(clock.instant());
    }

    /** A fresh start on an open database's connections, which {@code tap} can make fail. Close only the original. */
    Database(Database original, UnaryOperator<DataSource> tap) {
        this.release = original.release;
        this.dialect = original.dialect;
        this.file = original.file;
        this.beforeReads = original.beforeReads;
        this.beforeWrites = original.beforeWrites;
        this.writers = original.writers;
        this.readers = original.readers;
        this.statements = original.statements;
        this.writing = jdbi(tap.apply(writers), statements);
        this.reading = jdbi(tap.apply(readers), statements);
        this.clock = original.clock;
        this.disk = original.disk;
        this.upSince = new AtomicReference<>(clock.instant());
    }

    /**
     * Opens the database, creating and migrating it as needed.
     *
     * @throws StoreException with one line for the host, if it cannot be used
     */
    public static Database open(String url, Clock clock) {
        return open(Dialect.of(url), clock);
    }

    /** Like {@link #open}, for a database that may hold another program's tables too. */
    public static Database openShared(String url, Clock clock) {
        return open(Dialect.of(url, true), clock);
    }

    private static Database open(Dialect dialect, Clock clock) {
        Runnable release = dialect.claim();
        try {
            Migrations.apply(dialect);
            return new Database(dialect, release, clock);
        } catch (RuntimeException e) {
            release.run();
            throw e instanceof StoreException ? e : Failures.cannotOpen(dialect, e);
        }
    }

    public Instant now() {
        return clock.instant();
    }

    /** Empty from a failure until the next probe that succeeds. */
    public Optional<Instant> upSince() {
        return Optional.ofNullable(upSince.get());
    }

    /** Finds out whether a move could be made. No other success shows that: a full database takes small writes. */
    public boolean probe() {
        try {
            requireSound();
            var unused = watched(true, () -> {
                inTransaction(writing, beforeWrites, handle -> {
                    handle.execute("UPDATE games SET version = version WHERE id = 0");
                    handle.execute("UPDATE heartbeat SET at = ?, ballast = ?", clock.millis(), FILLER);
                    return handle.execute("UPDATE heartbeat SET ballast = NULL");
                });
                return reading(handle -> handle.select("SELECT at FROM heartbeat")
                        .mapTo(Long.class)
                        .one());
            });
        } catch (StoreException down) {
            return false;
        }
        unreachable = null;
        if (upSince.compareAndSet(null, clock.instant())) {
            LOG.info("The database works again");
        }
        return true;
    }

    /** Whether it is up. One that has failed is probed first. */
    public boolean isUpOrBack() {
        return upSince().isPresent() || probe();
    }

    /** What keeps a move from being made, in a few words, after a {@link #probe}. */
    public Optional<String> problem() {
        return probe() ? Optional.empty() : Optional.of(damage().orElse("the database takes no writes"));
    }

    /** Takes what has just been deleted out of a SQLite file and its log. It never fails: {@link #tidy} tries again. */
    public void wipeDeleted() {
        file.ifPresent(OpenFile::wipeDeleted);
    }

    /** Upkeep of a SQLite file and its copies, for once a minute. */
    public void tidy() {
        if (unchecked) {
            read(handle -> Inspection.damage(handle, false)).ifPresent(finding -> {
                corrupt = true;
                noteDown(Failures.corrupt(dialect, finding, null));
            });
            unchecked = false;
        }
        if (!corrupt) {
            file.ifPresent(open -> open.tidy(clock.instant()));
        }
    }

    public <T> T read(Function<Handle, T> query) {
        // A SQLite file that is locked can still be read.
        if (dialect.isRemote()) {
            requireReachable();
        }
        return watched(false, () -> reading(query));
    }

    public <T> T write(Function<Handle, T> transaction) {
        return committed(() -> inTransaction(writing, beforeWrites, transaction));
    }

    /**
     * A write of one statement. On PostgreSQL a transaction keeps it from landing after the member was told that it had not,
     * unless the server is too far away for the second round trip. Then it shows late, as a commit does whose answer is lost.
     */
    public <T> T writeOnce(Function<Handle, T> statement) {
        boolean alone = !dialect.isRemote() || (dialect.isDistant() && beforeReads.isEmpty());
        return alone ? committed(() -> writing.withHandle(statement::apply)) : write(statement);
    }

    /** Waits until a power cut could take back nothing that has been committed. Whoever is about to show it calls this. */
    public void awaitDurable() {
        disk.await();
    }

    public void update(Consumer<Handle> transaction) {
        write(handle -> {
            transaction.accept(handle);
            return true;
        });
    }

    /** Repeats a bounded delete until it finds nothing, each time in a transaction of its own. */
    public void deleteInBatches(String sql, Object... values) {
        int deleted;
        do {
            deleted = write(handle -> handle.execute(sql, values));
        } while (deleted > 0);
    }

    /** Deletes a guild's rows, in batches of their {@code key} so small that moves elsewhere get their turn. */
    public void deleteGuild(String table, String key, long guild) {
        deleteInBatches(
                "DELETE FROM %1$s WHERE server_id = ? AND %2$s IN (SELECT %2$s FROM %1$s WHERE server_id = ? LIMIT 500)"
                        .formatted(table, key),
                guild,
                guild);
    }

    /** Deletes one member's rows on a guild, or with none everyone's. */
    public void deleteMembers(String table, long guild, Optional<Long> member) {
        if (member.isPresent()) {
            writeOnce(handle -> handle.execute(
                    "DELETE FROM " + table + " WHERE server_id = ? AND member_id = ?", guild, member.get()));
        } else {
            deleteGuild(table, "member_id", guild);
        }
    }

    @Override
    public void close() {
        readers.close();
        writers.close();
        release.run();
    }

    /** Until a probe gets through, each statement would wait its full time, and make the clicks behind it late. */
    private void requireReachable() {
        JdbiException cause = unreachable;
        if (cause != null && upSince.get() == null) {
            throw Failures.of("the database failed", cause);
        }
    }

    private Optional<String> damage() {
        if (corrupt) {
            return Optional.of("the database is corrupt");
        }
        return file.isEmpty() || file.get().isInPlace()
                ? Optional.empty()
                : Optional.of("the database file has been deleted or replaced");
    }

    private void requireSound() {
        Optional<String> damage = damage();
        if (damage.isPresent()) {
            StoreException failure = StoreException.misconfigured(damage.get());
            noteDown(failure);
            throw failure;
        }
    }

    private <T> T reading(Function<Handle, T> query) {
        return beforeReads.isEmpty() ? reading.withHandle(query::apply) : inTransaction(reading, beforeReads, query);
    }

    private static <T> T inTransaction(Jdbi pool, Optional<String> first, Function<Handle, T> work) {
        return pool.inTransaction(handle -> {
            first.ifPresent(handle::execute);
            return work.apply(handle);
        });
    }

    private <T> T committed(Supplier<T> work) {
        requireSound();
        requireReachable();
        try {
            return watched(false, work);
        } finally {
            disk.noteCommit();
        }
    }

    private <T> T watched(boolean probing, Supplier<T> work) {
        try {
            return work.get();
        } catch (JdbiException e) {
            if (Failures.isCorrupt(e)) {
                corrupt = true;
            }
            if (Failures.isUnreachable(e)) {
                unreachable = e;
            }
            if (Failures.spoilsConnections(e)) {
                writers.getHikariPoolMXBean().softEvictConnections();
                readers.getHikariPoolMXBean().softEvictConnections();
            }
            boolean works = Failures.isTimeout(e) ? !probing && probe() : Failures.isOneStatements(e);
            if (!works) {
                noteDown(e);
            } else if (mistakesLogged.add(Failures.reason(e))) {
                LOG.error("A statement failed, on a database that works: {}", Failures.reason(e));
            }
            throw Failures.of("the database failed", e);
        }
    }

    private void sync() {
        try {
            if (file.isPresent()) {
                file.get().sync();
            }
        } catch (IOException e) {
            // An interrupt fails a sync too, and means only that the bot is stopping.
            if (!Thread.currentThread().isInterrupted()) {
                noteDown(e);
            }
            throw Failures.of("the database could not be synced", e);
        }
    }

    private void noteDown(Exception failure) {
        if (upSince.getAndSet(null) != null) {
            LOG.error("The database failed, and clocks are stopped until it is back: {}", Failures.reason(failure));
        }
    }

    private static Jdbi jdbi(DataSource source, StatementBuilderFactory statements) {
        return Jdbi.create(source)
                .registerArgument(PlainArgument.FACTORY)
                .setStatementBuilderFactory(statements)
                .configure(
                        StatementExceptions.class,
                        errors -> errors.setMessageRendering(StatementExceptions.MessageRendering.NONE));
    }
}
