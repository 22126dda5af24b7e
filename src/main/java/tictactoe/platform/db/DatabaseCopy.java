package tictactoe.platform.db;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.database.postgresql.PostgreSQLConfigurationExtension;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

/**
 * Copies a database into an empty one, of either kind.
 *
 * <p>The source is only read, so it remains the host's way back. The copy therefore has the source's format, and the
 * bot upgrades an older one as it starts. All rows are read in one transaction and written in one, so however the
 * process ends, the target has every row or none.
 */
public final class DatabaseCopy {
    private static final int ROWS_PER_REPORT = 100_000;
    private static final MigrationVersion NEWEST = MigrationVersion.fromVersion(Integer.toString(Migrations.FORMAT));

    private final Dialect source;
    private final Dialect target;
    private final Consumer<String> report;

    private DatabaseCopy(Dialect source, Dialect target, Consumer<String> report) {
        this.source = source;
        this.target = target;
        this.report = report;
    }

    /**
     * Gives {@code report} a line for each step.
     *
     * @throws StoreException with one line for the host, if it cannot
     */
    public static void run(String sourceUrl, String targetUrl, Consumer<String> report) {
        Dialect source = Dialect.of(sourceUrl);
        Dialect target = Dialect.of(targetUrl);
        try {
            if (source instanceof Sqlite sqlite) {
                requireIdle(sqlite.file());
            }
            try (Handle from = Catalog.open(source)) {
                from.useTransaction(
                        source.isRemote()
                                ? TransactionIsolationLevel.REPEATABLE_READ
                                : TransactionIsolationLevel.SERIALIZABLE,
                        new DatabaseCopy(source, target, report)::copy);
            }
        } catch (IOException | JdbiException | FlywayException e) {
            throw Failures.of("cannot copy " + source.name() + " to " + target.name(), e);
        }
    }

    private void copy(Handle from) throws IOException {
        MigrationVersion format = Catalog.format(from).orElseThrow(() -> Failures.noDatabase(source.name()));
        if (format.compareTo(NEWEST) > 0) {
            throw StoreException.misconfigured("the database " + source.name()
                    + " was written by a newer release (format " + format + "); copy it with that release");
        }
        List<TableShape> tables = TableShape.allOf(format);
        checkTarget(from, format, tables);
        report.accept("Copying " + source.name() + " to " + target.name());
        long rows = fillTarget(from, format, tables);
        Catalog.tables(from).stream()
                .filter(name -> tables.stream().noneMatch(table -> table.name().equals(name)))
                .forEach(name -> report.accept("Left out " + name + ", which is not one of the bot's tables."));
        if (format.compareTo(NEWEST) < 0) {
            report.accept("The copy has the source's older format, which the bot upgrades as it starts.");
        }
        report.accept(String.format(
                Locale.ROOT, "Copied %,d rows, and the counts match. Set database-url to the copy to use it.", rows));
    }

    /** Only reads, so that a target which is refused stays as it was. */
    private void checkTarget(Handle from, MigrationVersion format, List<TableShape> tables) throws IOException {
        if (target instanceof Sqlite sqlite && !Files.exists(sqlite.file())) {
            return;
        }
        try (Handle to = Catalog.open(target)) {
            if (isSource(from, to)) {
                throw StoreException.misconfigured(
                        target.name() + " is the configured database itself; name another to copy it into");
            }
            Optional<MigrationVersion> own = Catalog.format(to);
            requireEmpty(to, tables);
            if (own.isEmpty() && !Catalog.tables(to).isEmpty()) {
                throw StoreException.misconfigured(
                        target.name() + " has tables that are not the bot's; name an empty database");
            }
            if (own.isPresent() && own.get().compareTo(format) > 0) {
                throw StoreException.misconfigured(target.name() + " has tables in a newer format than the source ("
                        + own.get() + ", not " + format
                        + "); name a database with no tables, or start the bot once to upgrade the source");
            }
        }
    }

    private long fillTarget(Handle from, MigrationVersion format, List<TableShape> tables) {
        Runnable release = target.claim();
        try {
            FluentConfiguration migrations = Migrations.configure(target).target(format);
            // Otherwise a migration and the record of it commit apart, and a kill could come between them.
            migrations
                    .getConfigurationExtension(PostgreSQLConfigurationExtension.class)
                    .setTransactionalLock(false);
            migrations.load().migrate();
            return Jdbi.create(target.forMigrations()).inTransaction(to -> {
                if (target.isRemote()) {
                    to.execute("LOCK TABLE "
                            + tables.stream().map(TableShape::quoted).collect(joining(", ")));
                }
                // A bot or another copy may have written since the first look.
                requireEmpty(to, tables);
                tables.forEach(table -> to.execute("DELETE FROM " + table.quoted()));
                return tables.stream()
                        .mapToLong(table -> copyTable(table, from, to))
                        .sum();
            });
        } finally {
            release.run();
        }
    }

    private long copyTable(TableShape table, Handle from, Handle to) {
        long rows = Catalog.count(from, table.name());
        try {
            TableCopy.run(table, from.getConnection(), to.getConnection(), written -> {
                if (written % ROWS_PER_REPORT == 0 && written < rows) {
                    reportRows(table, written, rows);
                }
            });
        } catch (SQLException e) {
            throw Failures.of("cannot copy the table " + table.name() + ", so nothing was copied", e);
        }
        long arrived = Catalog.count(to, table.name());
        if (arrived != rows) {
            throw new StoreException(
                    arrived + " rows of " + table.name() + " arrived instead of " + rows + ", so nothing was copied",
                    null,
                    false);
        }
        reportRows(table, arrived, rows);
        return rows;
    }

    private void reportRows(TableShape table, long written, long rows) {
        report.accept(String.format(Locale.ROOT, "  %s: %,d of %,d", table.name(), written, rows));
    }

    private void requireEmpty(Handle to, List<TableShape> tables) {
        for (String name : Catalog.tables(to)) {
            long seeded = tables.stream()
                    .filter(table -> table.name().equals(name))
                    .mapToLong(TableShape::seeded)
                    .sum();
            if (Catalog.count(to, name) > seeded) {
                throw StoreException.misconfigured(
                        target.name() + " already holds data, in the table " + name + "; name an empty database");
            }
        }
    }

    /** One database can have many addresses. */
    private boolean isSource(Handle from, Handle to) throws IOException {
        if (source instanceof Sqlite one && target instanceof Sqlite other) {
            return Files.isSameFile(one.file(), other.file());
        }
        return source.isRemote() && target.isRemote() && identity(from).equals(identity(to));
    }

    private static String identity(Handle postgres) {
        return postgres.select("SELECT concat_ws(' ', extract(epoch FROM pg_postmaster_start_time()),"
                        + " current_database(), current_schema())")
                .mapTo(String.class)
                .one();
    }

    /** Tests the lock of {@link Sqlite#claim} without the right to write, which a backup may well lack. */
    private static void requireIdle(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw Failures.noDatabase(file.toString());
        }
        Path lock = Path.of(file.toRealPath() + ".lock");
        if (Files.exists(lock) && isHeld(lock)) {
            throw StoreException.misconfigured("the bot is still running on " + file
                    + "; stop it first, or the copy would lack whatever is played from now on");
        }
    }

    private static boolean isHeld(Path lock) throws IOException {
        try (FileChannel channel = FileChannel.open(lock)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (OverlappingFileLockException inThisProcess) {
            return true;
        }
    }
}
