package tictactoe.platform.db;

import java.util.Optional;
import java.util.OptionalLong;
import org.jdbi.v3.core.Handle;

/**
 * Which Discord application a database belongs to. Any other would take all its guilds for left, call off their games
 * and later erase them. Each method that reaches the database may throw {@link StoreException}.
 *
 * @param owner empty until the database has met an application
 * @param upToDate whether it has this release's format
 */
public record Ownership(OptionalLong owner, boolean upToDate) {
    private static final String TABLE = "discord_application";
    private static final String INSERT = "INSERT INTO " + TABLE + " (slot, id) VALUES (1, ?) ON CONFLICT (slot) ";

    /** Reads a database of any format, without creating, upgrading or locking it. */
    public static Ownership of(String url) {
        Dialect dialect = Dialect.of(url);
        if (dialect instanceof Sqlite sqlite) {
            sqlite.requireWritable();
        }
        return dialect.isMissing()
                ? new Ownership(OptionalLong.empty(), false)
                : Catalog.visit(
                        dialect,
                        handle -> new Ownership(ownerInAnyFormat(handle), Catalog.format(handle) == Migrations.FORMAT));
    }

    public static Ownership of(Database database) {
        return new Ownership(database.read(Ownership::ownerIn), true);
    }

    /** Gives an up-to-date database to the application, unless it has an owner by now. */
    public static Ownership claim(String url, long application) {
        return Catalog.visit(Dialect.of(url), handle -> claim(handle, application));
    }

    /** As {@link #claim(String, long)}, for a database that is open. */
    public static Ownership claim(Database database, long application) {
        return database.write(handle -> claim(handle, application));
    }

    /**
     * Gives the database to the application, whoever has it. One in a format too old to
     * remember an owner is left for the next start to take.
     *
     * @return the owner until now
     */
    public static OptionalLong transfer(String url, long application) {
        Dialect dialect = Dialect.of(url);
        Runnable release = Maintenance.claimExisting(dialect);
        try {
            return Catalog.visit(dialect, handle -> {
                if (!hasTable(handle)) {
                    return OptionalLong.empty();
                }
                OptionalLong former = ownerIn(handle);
                handle.execute(INSERT + "DO UPDATE SET id = excluded.id", application);
                if (former.isPresent() && former.getAsLong() != application) {
                    // The old boards no longer work, so no clock may run until its turn has shown anew.
                    handle.execute("UPDATE games SET shown_turn = NULL, paint_due = 0 WHERE live = 1");
                }
                return former;
            });
        } finally {
            release.run();
        }
    }

    /** Whether opening the database writes nothing, and so need not wait to hear whose the token is. */
    public boolean opensUnchanged() {
        return upToDate && owner.isPresent();
    }

    /** One line for the host, if the database is another application's. */
    public Optional<String> objectionTo(long application) {
        if (owner.isEmpty() || owner.getAsLong() == application) {
            return Optional.empty();
        }
        return Optional.of("the database belongs to Discord application " + owner.getAsLong()
                + ", but the token is that of application " + application
                + "; use the right token or another database, or hand this one over with the command adopt");
    }

    /** Throws {@link StoreException} if the database is another application's. */
    public void requireOpenTo(long application) {
        Optional<String> objection = objectionTo(application);
        if (objection.isPresent()) {
            throw StoreException.misconfigured(objection.get());
        }
    }

    /** Of two processes that start together, only one can insert the row. */
    static Ownership claim(Handle handle, long application) {
        handle.execute(INSERT + "DO NOTHING", application);
        return new Ownership(ownerIn(handle), true);
    }

    private static boolean hasTable(Handle handle) {
        return Catalog.tables(handle).contains(TABLE);
    }

    private static OptionalLong ownerIn(Handle handle) {
        return handle.select("SELECT id FROM " + TABLE)
                .map((row, context) -> OptionalLong.of(row.getLong("id")))
                .findFirst()
                .orElseGet(OptionalLong::empty);
    }

    static OptionalLong ownerInAnyFormat(Handle handle) {
        return hasTable(handle) ? ownerIn(handle) : OptionalLong.empty();
    }
}
