package tictactoe.platform.db;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.flywaydb.core.api.MigrationVersion;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/** Finds out whether the bot could use a database, without creating, upgrading or claiming it. */
public final class Inspection {
    private Inspection() {}

    /**
     * The database's name, and what a start would do with it.
     *
     * @throws StoreException with one line for the host, if a start would fail
     */
    public static String of(String url) {
        Dialect dialect = Dialect.of(url);
        if (dialect instanceof Sqlite sqlite) {
            requireWritable(sqlite.file());
            SqliteLibrary.load();
            if (!Files.exists(sqlite.file())) {
                return dialect.name() + " does not exist yet; the first start creates it";
            }
        }
        try (Handle handle = Catalog.open(dialect)) {
            return dialect.name() + " " + state(dialect, handle);
        } catch (JdbiException e) {
            throw Failures.of("cannot read the database " + dialect.name(), e);
        }
    }

    private static String state(Dialect dialect, Handle handle) {
        Optional<MigrationVersion> format = Catalog.format(handle);
        int age = format.map(found -> Migrations.FORMAT - found.getMajor().intValue())
                .orElse(1);
        if (age < 0) {
            throw refused(dialect, "was written by a newer release; run that release, or restore a backup");
        }
        if (format.isEmpty() && !Catalog.tables(handle).isEmpty()) {
            throw refused(dialect, "has tables that are not the bot's; point database-url at an empty database");
        }
        if (dialect.isRemote()) {
            if (holds(handle, "current_setting('transaction_read_only') = 'on'")) {
                throw refused(dialect, "is read-only; point database-url at the primary server");
            }
            if (age > 0 && !holds(handle, "has_schema_privilege(current_schema(), 'CREATE')")) {
                throw refused(dialect, "does not let this user create tables; grant the user CREATE on its schema");
            }
        }
        if (format.isEmpty()) {
            return "is empty; the first start creates its tables";
        }
        return age > 0 ? "has an older format; the next start upgrades it" : "is up to date";
    }

    static void requireWritable(Path file) {
        Path folder = Objects.requireNonNullElse(file.getParent(), file);
        while (!Files.exists(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw StoreException.misconfigured(
                    "cannot write to the data folder " + folder + "; fix its permissions or set database-url");
        }
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw StoreException.misconfigured(
                    "cannot write to the database " + file + "; fix its permissions or set database-url");
        }
    }

    private static boolean holds(Handle handle, String condition) {
        return handle.select("SELECT COALESCE(" + condition + ", FALSE)")
                .mapTo(Boolean.class)
                .one();
    }

    private static StoreException refused(Dialect dialect, String reason) {
        return StoreException.misconfigured(dialect.name() + " " + reason);
    }
}
