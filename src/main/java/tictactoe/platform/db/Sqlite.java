package tictactoe.platform.db;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.jdbi.v3.core.statement.StatementBuilderFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** A SQLite file, which one process has to itself. */
record Sqlite(String url) implements Dialect {
    private static final Logger LOG = LoggerFactory.getLogger(Sqlite.class);

    /** Closing any channel to a file drops the whole process's lock on it, so a second one must not be opened. */
    private static final Set<Path> LOCKED_HERE = ConcurrentHashMap.newKeySet();

    Path file() {
        return Path.of(url.replaceFirst("^jdbc:sqlite:(file:)?", "").replaceFirst("\\?.*", ""))
                .toAbsolutePath();
    }

    @Override
    public String name() {
        return file().toString();
    }

    /** The lock is the operating system's, so it goes with the process however that ends. */
    @Override
    public Runnable claim() {
        Path folder = Objects.requireNonNullElse(file().getParent(), file());
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path real = Files.exists(file()) ? file().toRealPath() : file();
            if (Files.exists(real) && !Files.isWritable(real)) {
                throw StoreException.misconfigured(
                        "cannot write to the database " + real + "; fix its permissions or set database-url");
            }
            return lock(
                    Files.exists(real)
                            ? Path.of(real + ".lock")
                            : folder.toRealPath().resolve(real.getFileName() + ".lock"));
        } catch (IOException e) {
            throw Failures.ofWriting(
                    folder, "cannot write to the data folder " + folder + "; fix its permissions or set database-url");
        }
    }

    @Override
    public String snowflakeKey() {
        // Only this spelling makes the key the row's own id, with no second index.
        return "INTEGER";
    }

    @Override
    public String monthOf(String column) {
        return "CAST(strftime('%Y%m', " + column + " / 1000, 'unixepoch') AS INTEGER)";
    }

    @Override
    public boolean isRemote() {
        return false;
    }

    /**
     * This is all that {@code synchronous=FULL} would add, but outside the one writer's turn. SQLite holds no lock on its
     * log that closing would drop, and deletes the log only once the database itself is synced.
     */
    @Override
    public void sync() throws IOException {
        try (FileChannel log = FileChannel.open(Path.of(file().toRealPath() + "-wal"), StandardOpenOption.WRITE)) {
            log.force(false);
        } catch (NoSuchFileException checkpointed) {
            LOG.debug("There is no log to sync");
        }
    }

    @Override
    public DataSource forMigrations() {
        SqliteLibrary.load();
        return source();
    }

    @Override
    public void beforeUpgrade(String version) {
        Path copy = Path.of(file() + ".v" + version + ".bak");
        Backup.copy(file(), copy);
        LOG.info("Upgrading the database. Its old version is kept in {}", copy);
    }

    @Override
    public HikariDataSource writers() {
        return Dialect.pool(source(), "writer", 1);
    }

    @Override
    public HikariDataSource readers() {
        return Dialect.pool(source(), "reader", 4);
    }

    private Runnable lock(Path path) throws IOException {
        synchronized (LOCKED_HERE) {
            if (!LOCKED_HERE.contains(path)) {
                FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                if (channel.tryLock() != null) {
                    LOCKED_HERE.add(path);
                    return () -> unlock(channel, path);
                }
                channel.close();
            }
        }
        throw StoreException.misconfigured("another process is already using the database " + file()
                + "; stop it, or use PostgreSQL to run several");
    }

    private static void unlock(FileChannel channel, Path path) {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            LOCKED_HERE.remove(path);
        }
    }

    private DataSource source() {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(WAIT_MILLIS);
        config.setGetGeneratedKeys(false);
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl(url);
        return source;
    }

    @Override
    public StatementBuilderFactory statements() {
        return new StatementCache();
    }
}
