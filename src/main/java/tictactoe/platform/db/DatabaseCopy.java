package tictactoe.platform.db;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/**
 * Copies a database into an empty one, of either kind.
 *
 * <p>The source is only read, so it remains the host's way back. The copy therefore has the source's format, and the
 * bot upgrades an older one as it starts. All rows are read in one transaction and written in one, so however the
 * process ends, the target has every row or is as it was.
 */
public final class DatabaseCopy {
    private static final int ROWS_PER_REPORT = 100_000;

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
        Runnable release = keepBotsOff(source);
        try {
            Catalog.change(source, new DatabaseCopy(source, target, report)::copy);
        } finally {
            release.run();
        }
    }

    /** The source may be a backup, in a place where no lock can be made and no bot could start. */
    private static Runnable keepBotsOff(Dialect source) {
        if (source.isInUse()) {
            throw Failures.stillRunning(source.name());
        }
        if (source.isMissing()) {
            throw Failures.noDatabase(source.name());
        }
        return source instanceof Sqlite sqlite && !Files.isWritable(sqlite.beside(".lock"))
                ? () -> {}
                : source.claimAlone();
    }

    private void copy(Handle from) {
        if (source.isRemote()) {
            from.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
        }
        int format = Inspection.existingFormat(source, from);
        List<TableShape> tables = TableShape.allOf(format);
        long rows;
        try {
            checkTarget(from, format, tables);
            report.accept("Copying " + source.name() + " to " + target.name());
            rows = fillTarget(from, format, tables);
        } catch (IOException e) {
            throw new StoreException("cannot write " + target.name() + ": " + e, e, false);
        }
        Catalog.tables(from).stream()
                .filter(name -> tables.stream().noneMatch(table -> table.name().equals(name)))
                .forEach(name -> report.accept("Left out " + name + ", which is not one of the bot's tables."));
        if (format < Migrations.FORMAT) {
            report.accept("The copy has the source's older format, which the bot upgrades as it starts.");
        }
        report.accept(String.format(
                Locale.ROOT, "Copied %,d rows, and the counts match. Set database-url to the copy to use it.", rows));
    }

    /** Only reads, so that a target which is refused stays as it was. */
    private void checkTarget(Handle from, int format, List<TableShape> tables) throws IOException {
        if (target.isMissing()) {
            return;
        }
        boolean sameFile = source instanceof Sqlite one
                && target instanceof Sqlite other
                && Files.isSameFile(one.file(), other.file());
        Catalog.change(target, to -> {
            // One database can have many addresses.
            if (sameFile
                    || (source.isRemote() && target.isRemote() && identity(from).equals(identity(to)))) {
                throw StoreException.misconfigured(
                        target.name() + " is the configured database itself; name another to copy it into");
            }
            requireEmpty(to, tables);
            int own = Inspection.knownFormat(target, to);
            if (own > format) {
                throw StoreException.misconfigured(target.name() + " has tables in a newer format than the source ("
                        + own + ", not " + format
                        + "); name a database with no tables, or start the bot once to upgrade the source");
            }
        });
    }

    private long fillTarget(Handle from, int format, List<TableShape> tables) throws IOException {
        Runnable release = target.claimAlone();
        try {
            if (!(target instanceof Sqlite sqlite)) {
                return fill(target, from, format, tables);
            }
            if (!sqlite.isMissing()) {
                OwnerOnly.restrict(sqlite.file());
                return fill(target, from, format, tables);
            }
            try (PartialCopy copy = PartialCopy.in(sqlite.folder())) {
                long rows = fill(copy.database(), from, format, tables);
                // Left by a database of this name that was deleted, it would be applied to the copy.
                Files.deleteIfExists(sqlite.beside("-wal"));
                copy.moveTo(sqlite.file());
                return rows;
            }
        } finally {
            release.run();
        }
    }

    private long fill(Dialect empty, Handle from, int format, List<TableShape> tables) {
        return Catalog.visit(empty, to -> {
            Migrations.migrate(empty, to, format);
            if (empty.isRemote()) {
                to.execute(
                        "LOCK TABLE " + tables.stream().map(TableShape::quoted).collect(joining(", ")));
            }
            // A bot or another copy may have written since the first look.
            requireEmpty(to, tables);
            tables.forEach(table -> to.execute("DELETE FROM " + table.quoted()));
            return tables.stream()
                    .mapToLong(table -> copyTable(table, from, to))
                    .sum();
        });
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
            throw StoreException.temporary(
                    arrived + " rows of " + table.name() + " arrived instead of " + rows + ", so nothing was copied");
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

    private static String identity(Handle postgres) {
        return postgres.select("SELECT concat_ws(' ', extract(epoch FROM pg_postmaster_start_time()),"
                        + " current_database(), current_schema())")
                .mapTo(String.class)
                .one();
    }
}
