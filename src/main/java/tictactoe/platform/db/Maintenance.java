package tictactoe.platform.db;

import java.nio.file.Path;
import java.util.List;

/** What a host's command does around its work on a database. Each method may throw {@link StoreException}. */
public final class Maintenance {
    private Maintenance() {}

    /** Refuses a database that a bot runs on, that is none of the bot's, or that is damaged. It creates nothing. */
    public static void requireIdle(String url) {
        Dialect dialect = Dialect.of(url);
        claimExisting(dialect).run();
        if (dialect instanceof Sqlite sqlite) {
            Catalog.visit(sqlite, handle -> {
                Inspection.requireIntact(sqlite, handle, false);
                return true;
            });
        }
    }

    /** Takes all that has been erased off the disk, however large the file, and gives the copies that may still hold it. */
    public static List<Path> wipe(String url) {
        if (!(Dialect.of(url) instanceof Sqlite sqlite)) {
            return List.of();
        }
        Runnable release = sqlite.claimAlone();
        try {
            Wipe.finish(sqlite);
            return sqlite.copies().all();
        } finally {
            release.run();
        }
    }

    /** Keeps bots off a database that holds the bot's tables, and gives what lets it go again. */
    static Runnable claimExisting(Dialect dialect) {
        if (dialect.isMissing()) {
            throw Failures.noDatabase(dialect.name());
        }
        Catalog.visit(dialect, handle -> Inspection.existingFormat(dialect, handle));
        return dialect.claimAlone();
    }
}
