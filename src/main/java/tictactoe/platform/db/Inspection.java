package tictactoe.platform.db;

import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The checks that a start makes of its database. They create, upgrade and claim nothing. */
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
            sqlite.requireWritable();
            SqliteLibrary.load();
            if (sqlite.isMissing()) {
                return dialect.name() + " does not exist yet; the first start creates it";
            }
        }
        int format = requireUsable(dialect, true);
        if (dialect.isRemote()) {
            try {
                dialect.writers().close();
            } catch (PoolInitializationException e) {
                throw Failures.cannotOpen(dialect, e);
            }
        }
        if (format == 0) {
            return dialect.name() + " is empty; the first start creates its tables";
        }
        return dialect.name()
                + (format < Migrations.FORMAT ? " has an older format; the next start upgrades it" : " is up to date");
    }

    /**
     * Gives the format.
     *
     * @param thorough whether to compare a file's indexes with its tables too, which takes several times as long
     */
    static int requireUsable(Dialect dialect, boolean thorough) {
        return Catalog.visit(dialect, handle -> {
            int format = knownFormat(dialect, handle);
            if (dialect instanceof Postgres postgres) {
                postgres.requireRights(handle, format);
            } else if (dialect instanceof Sqlite sqlite && (thorough || !canBeCheckedLater(sqlite, handle, format))) {
                requireIntact(sqlite, handle, thorough);
            }
            return format;
        });
    }

    /** A large file is left to {@link Database#tidy}, so that play can begin, unless it is about to be rewritten. */
    private static boolean canBeCheckedLater(Sqlite sqlite, Handle handle, int format) {
        return sqlite.isLarge() && format == Migrations.FORMAT && !Wipe.isOwed(handle);
    }

    /** A rebuild would drop the rows that damage hides, and leave a file that looks sound. */
    static void requireIntact(Sqlite sqlite, Handle handle, boolean thorough) {
        Optional<String> damage = damage(handle, thorough);
        if (damage.isPresent()) {
            throw Failures.corrupt(sqlite, damage.get(), null);
        }
    }

    /** The first thing that is wrong in a SQLite file. It reads every page. */
    static Optional<String> damage(Handle handle, boolean thorough) {
        String finding = handle.select(thorough ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)")
                .mapTo(String.class)
                .first();
        return finding.equals("ok") ? Optional.empty() : Optional.of(finding);
    }

    /** Refuses what a newer release or another program has written. */
    static int knownFormat(Dialect dialect, Handle handle) {
        int format = Catalog.format(handle);
        if (format > Migrations.FORMAT) {
            throw Failures.unusable(
                    dialect, "was written by a newer release (format " + format + "); use that release");
        }
        if (format == 0) {
            requireNoTables(dialect, handle);
        }
        return format;
    }

    /** As {@link #knownFormat}, for a command that is of no use on an empty database. */
    static int existingFormat(Dialect dialect, Handle handle) {
        int format = knownFormat(dialect, handle);
        if (format == 0) {
            throw Failures.noDatabase(dialect.name());
        }
        return format;
    }

    static void requireNoTables(Dialect dialect, Handle handle) {
        List<String> tables = Catalog.tables(handle);
        if (!tables.isEmpty()) {
            throw Failures.unusable(
                    dialect, "has tables that are not the bot's, such as " + tables.get(0) + "; name another database");
        }
    }
}
