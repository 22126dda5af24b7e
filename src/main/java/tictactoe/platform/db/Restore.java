package tictactoe.platform.db;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jdbi.v3.core.locator.ClasspathSqlLocator;

/**
 * Puts a backup in the database's place. It is checked, upgraded and has its live games called off while it still stands
 * aside, so however the process ends, the database is either the old one or the whole new one.
 *
 * @param anyApplication whether the backup may be another Discord application's than the database is
 */
public record Restore(String url, boolean anyApplication, Instant now, Consumer<String> report) {
    private static final byte[] SQLITE_HEADER = "SQLite format 3\0".getBytes(StandardCharsets.US_ASCII);

    /** Replaces a SQLite database, or throws {@link StoreException} with one line for the host. The file may be a pipe. */
    public void fromFile(Path backup) {
        if (!(Dialect.of(url) instanceof Sqlite current)) {
            throw StoreException.misconfigured("restore FILE replaces a SQLite file, and database-url names PostgreSQL;"
                    + " load the dump into a new database with pg_restore, and run restore --database NAME");
        }
        requireReadable(backup, current);
        try (InputStream bytes = Files.newInputStream(backup)) {
            if (!Arrays.equals(bytes.readNBytes(SQLITE_HEADER.length), SQLITE_HEADER)) {
                throw StoreException.misconfigured(backup + " is not a SQLite database; name a file that backup made");
            }
            Path lock = current.beside(".lock");
            boolean makesLock = Files.notExists(lock, LinkOption.NOFOLLOW_LINKS);
            Runnable release = current.claimAlone();
            try (PartialCopy copy = PartialCopy.in(current.folder())) {
                if (makesLock) {
                    takeOwner(fileOrFolder(current), lock);
                }
                copy.append(new ByteArrayInputStream(SQLITE_HEADER));
                copy.append(bytes);
                // A file that was copied by hand has its latest writes beside it.
                Path log = Path.of(Sqlite.real(backup) + "-wal");
                if (Files.exists(log)) {
                    Files.copy(log, copy.database().beside("-wal"));
                }
                replace(current, copy, backup);
            } finally {
                release.run();
            }
        } catch (IOException e) {
            throw Failures.ofWriting(current.folder(), "cannot restore " + current.name(), e);
        }
    }

    /** Readies a dump that has been loaded into this database, on the configured PostgreSQL server, to take over. */
    public void inDatabase(String name) {
        if (!(Dialect.of(url) instanceof Postgres current)) {
            throw StoreException.misconfigured(
                    "restore --database is for PostgreSQL, and database-url names a SQLite file; run restore FILE");
        }
        if (current.isInUse()) {
            throw Failures.stillRunning(current.name());
        }
        Dialect loaded = Dialect.of(current.address().urlOf(name));
        Runnable release = Maintenance.claimExisting(loaded);
        try {
            int games = prepare(loaded, ownerOf(current));
            report.accept(loaded.name() + " is ready to take over. " + calledOff(games));
        } finally {
            release.run();
        }
    }

    private void replace(Sqlite current, PartialCopy copy, Path backup) throws IOException {
        OptionalLong owner = ownerOf(current);
        int games;
        try {
            games = prepare(copy.database(), owner);
            Wipe.finish(copy.database());
        } catch (StoreException e) {
            String reason =
                    String.valueOf(e.getMessage()).replace(copy.database().name(), backup.toString());
            throw new StoreException("nothing was restored: " + reason, e, e.isMisconfigured());
        }
        takeOwner(fileOrFolder(current), copy.file());
        if (!current.isMissing()) {
            foldInLog(current);
        }
        keep(current);
        // SQLite would apply the old log to the new file.
        Files.deleteIfExists(current.beside("-wal"));
        Files.deleteIfExists(current.beside("-shm"));
        copy.moveTo(current.file());
        report.accept("Restored " + current.name() + " from " + backup + ". " + calledOff(games));
    }

    /** Gives how many matches were live. */
    private int prepare(Dialect backup, OptionalLong owner) {
        if (Inspection.requireUsable(backup, true) == 0) {
            throw Failures.unusable(backup, "has none of the bot's tables; name a file that backup made");
        }
        return Catalog.visit(backup, handle -> {
            Migrations.migrate(backup, handle, Migrations.FORMAT);
            if (owner.isPresent()) {
                long own = Ownership.claim(handle, owner.getAsLong()).owner().orElseThrow();
                if (own != owner.getAsLong() && !anyApplication) {
                    throw StoreException.misconfigured(
                            "the backup belongs to Discord application " + own
                                    + ", but the database to " + owner.getAsLong()
                                    + "; if that is meant, add --any-application, and then run adopt if the token is not the backup's");
                }
            }
            int live = handle.select("SELECT COUNT(*) FROM games WHERE live = 1")
                    .mapTo(Integer.class)
                    .one();
            handle.createScript(ClasspathSqlLocator.removingComments()
                            .getResource(Restore.class.getClassLoader(), "tictactoe/db/after-restore.sql"))
                    .define("now", now.toEpochMilli())
                    .executeAsSeparateStatements();
            return live;
        });
    }

    /** A corrupt database is just what a restore is for, but another program's is not to be replaced. */
    private static OptionalLong ownerOf(Dialect current) {
        if (current.isMissing()) {
            return OptionalLong.empty();
        }
        try {
            return Catalog.visit(current, handle -> {
                if (Catalog.format(handle) == 0) {
                    Inspection.requireNoTables(current, handle);
                }
                return Ownership.ownerInAnyFormat(handle);
            });
        } catch (StoreException e) {
            if (!Failures.isCorrupt(e)) {
                throw e;
            }
            return OptionalLong.empty();
        }
    }

    /** After this the file is whole without its log, unless it is corrupt. */
    private static void foldInLog(Sqlite current) {
        try (Connection connection = current.direct().getConnection()) {
            if (!new Wipe(connection).emptyLog()) {
                throw Failures.unusable(current, "is open in another program; close that first");
            }
        } catch (SQLException e) {
            if (!Failures.isCorrupt(e)) {
                throw Failures.cannotOpen(current, e);
            }
        }
    }

    /** Byte for byte, since SQLite may be unable to read it. */
    private void keep(Sqlite current) throws IOException {
        Path kept = current.copies().beforeRestore(now);
        for (String suffix : List.of("", "-wal")) {
            if (Files.exists(current.beside(suffix))) {
                try (PartialCopy copy = PartialCopy.in(Objects.requireNonNull(kept.getParent()));
                        InputStream bytes = Files.newInputStream(current.beside(suffix))) {
                    copy.append(bytes);
                    takeOwner(current.beside(suffix), copy.file());
                    copy.moveTo(Path.of(kept + suffix));
                }
                report.accept("Kept " + current.beside(suffix) + " for seven days as " + kept + suffix);
            }
        }
    }

    private static Path fileOrFolder(Sqlite database) {
        return database.isMissing() ? database.folder() : database.file();
    }

    /** Run by root, a restore must not leave the bot a file that it cannot use, nor give away what a link points to. */
    private static void takeOwner(Path from, Path to) throws IOException {
        FileOwnerAttributeView made =
                Files.getFileAttributeView(to, FileOwnerAttributeView.class, LinkOption.NOFOLLOW_LINKS);
        if (made.getOwner().getName().equals("root")) {
            made.setOwner(Files.getOwner(from));
        }
    }

    private static void requireReadable(Path backup, Sqlite current) {
        if (!Files.isReadable(backup) || Files.isDirectory(backup)) {
            throw StoreException.misconfigured("cannot read " + backup + "; name a file that backup made");
        }
        Sqlite source = new Sqlite("jdbc:sqlite:" + backup);
        if (source.file().equals(current.file())) {
            throw StoreException.misconfigured(backup + " is the database itself; name a file that backup made");
        }
        if (source.isInUse()) {
            throw Failures.stillRunning(source.name());
        }
    }

    private static String calledOff(int games) {
        return "Live games and challenges called off: " + games + ".";
    }
}
