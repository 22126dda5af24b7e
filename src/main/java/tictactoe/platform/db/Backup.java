package tictactoe.platform.db;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Objects;
import org.sqlite.SQLiteConfig;

/** Consistent copies of a SQLite file, which may be in use. */
public final class Backup {
    private Backup() {}

    /** Throws {@link StoreException} with one line for the host if it cannot. It never overwrites. */
    public static void take(String url, Path target) {
        if (!(Dialect.of(url) instanceof Sqlite sqlite)) {
            throw StoreException.misconfigured(
                    "backup copies a SQLite file, and database-url names PostgreSQL; use pg_dump");
        }
        if (!Files.isRegularFile(sqlite.file())) {
            throw StoreException.misconfigured(
                    "there is no database at " + sqlite.file() + "; run this where the bot runs, or set database-url");
        }
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw StoreException.misconfigured(target + " already exists; choose a new name");
        }
        copy(sqlite.file(), target.toAbsolutePath());
    }

    /** The copy gets its name only when it is whole. */
    static void copy(Path database, Path target) {
        SqliteLibrary.load();
        Path folder = Objects.requireNonNull(target.getParent());
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        try (PartialCopy copy = PartialCopy.in(folder)) {
            try (Connection connection = config.createConnection("jdbc:sqlite:" + database);
                    PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
                vacuum.setString(1, copy.file().toString());
                vacuum.execute();
            }
            copy.moveTo(target);
        } catch (IOException e) {
            throw Failures.ofWriting(folder, "cannot write " + target, e);
        } catch (SQLException e) {
            throw Failures.of("cannot copy " + database + " to " + target, e);
        }
    }
}
