package tictactoe.platform.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jdbi.v3.core.statement.StatementBuilderFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteOpenMode;

/** A SQLite file, which one process has to itself. */
record Sqlite(String url) implements Dialect {
    private static final Logger LOG = LoggerFactory.getLogger(Sqlite.class);

    /** With links followed, since SQLite keeps its log beside the real file. */
    Path file() {
        return real(Path.of(name()));
    }

    Path folder() {
        return Objects.requireNonNullElse(file().getParent(), file());
    }

    /** The file with a suffix, such as {@code -wal}. */
    Path beside(String suffix) {
        return Path.of(file() + suffix);
    }

    /** Whether it takes more than a tenth of a second or so to read every page. */
    boolean isLarge() {
        return file().toFile().length() > 20 * 1024 * 1024;
    }

    KeptCopies copies() {
        return new KeptCopies(Path.of(name()));
    }

    @Override
    public String name() {
        return Path.of(url.replaceFirst("^jdbc:sqlite:(file:)?", "").replaceFirst("\\?.*", ""))
                .toAbsolutePath()
                .toString();
    }

    @Override
    public boolean isMissing() {
        return !Files.exists(file());
    }

    /** Creates the file if need be, and keeps it and its copies from other users. SQLite's own files take its mode. */
    @Override
    public Runnable claim() {
        Runnable release = lock().orElseThrow(
                        () -> StoreException.misconfigured("another process is already using the database " + name()
                                + "; stop it, or use PostgreSQL to run several"));
        try {
            if (isMissing()) {
                OwnerOnly.create(file());
            }
        } catch (IOException e) {
            release.run();
            throw Failures.ofWriting(folder(), cannotWrite("data folder", folder()));
        }
        Stream.of("", "-wal", "-shm").map(this::beside).forEach(OwnerOnly::restrict);
        copies().all().forEach(OwnerOnly::restrict);
        return release;
    }

    @Override
    public Runnable claimAlone() {
        return lock().orElseThrow(() -> Failures.stillRunning(name()));
    }

    @Override
    public boolean isInUse() {
        try {
            return LockFile.isHeld(beside(".lock"));
        } catch (IOException e) {
            throw StoreException.misconfigured("cannot read " + beside(".lock") + "; fix its permissions");
        }
    }

    /** Finds out, without making anything, whether the file could be claimed and written. */
    void requireWritable() {
        Path folder = folder();
        while (!Files.exists(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw StoreException.misconfigured(cannotWrite("data folder", folder));
        }
        for (Path part :
                Stream.of("", "-wal", "-shm", ".lock").map(this::beside).toList()) {
            if (Files.exists(part) && !Files.isWritable(part)) {
                throw StoreException.misconfigured(cannotWrite("database", part));
            }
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

    @Override
    public DataSource direct() {
        SqliteLibrary.load();
        return source(new SQLiteConfig());
    }

    @Override
    public void beforeUpgrade(int format) {
        Path copy = copies().beforeUpgrade(format);
        Backup.copy(file(), copy);
        LOG.info("Upgrading the database. Its old version is kept for seven days in {}", copy);
    }

    @Override
    public HikariDataSource writers() {
        return pool("writer", 1);
    }

    @Override
    public HikariDataSource readers() {
        return pool("reader", 4);
    }

    @Override
    public StatementBuilderFactory statements() {
        return new StatementCache();
    }

    private Optional<Runnable> lock() {
        requireWritable();
        try {
            Files.createDirectories(folder());
            return LockFile.take(beside(".lock"));
        } catch (IOException e) {
            throw Failures.ofWriting(folder(), cannotWrite("data folder", folder()));
        }
    }

    private HikariDataSource pool(String name, int size) {
        SQLiteConfig settings = new SQLiteConfig();
        settings.setJournalMode(SQLiteConfig.JournalMode.WAL);
        settings.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        settings.setBusyTimeout(WAIT_MILLIS);
        HikariConfig pool = Dialect.pool(source(settings), name, size, WAIT_MILLIS);
        // The log is deleted with the last connection, and OpenFile would take that for a loss.
        pool.setMaxLifetime(0);
        return new HikariDataSource(pool);
    }

    private DataSource source(SQLiteConfig settings) {
        settings.resetOpenMode(SQLiteOpenMode.CREATE);
        settings.enforceForeignKeys(true);
        settings.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        // By name, since a library's host may have a driver that has no setter for it.
        Properties all = settings.toProperties();
        all.setProperty("jdbc.get_generated_keys", "false");
        SQLiteDataSource source = new SQLiteDataSource(new SQLiteConfig(all));
        source.setUrl(url);
        return source;
    }

    private static String cannotWrite(String what, Path path) {
        return "cannot write to the " + what + " " + path + "; fix its permissions or set database-url";
    }

    /** As far as the path exists. A link to a file that is yet to be made counts too. */
    static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (NoSuchFileException missing) {
            Path parent = path.getParent();
            if (parent == null) {
                return path;
            }
            Path name = real(parent).resolve(path.getFileName());
            return Files.isSymbolicLink(name) ? real(name.resolveSibling(linkedFrom(name))) : name;
        } catch (IOException unusable) {
            return path;
        }
    }

    private static Path linkedFrom(Path link) {
        try {
            return Files.readSymbolicLink(link);
        } catch (IOException e) {
            throw Failures.of("cannot follow " + link, e);
        }
    }
}
