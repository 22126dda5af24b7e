package tictactoe.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.platform.db.Database;
import tictactoe.standin.ManualClock;

/** One test's own database, of either kind. */
public final class ScratchDatabase implements AutoCloseable {
    public enum Kind {
        SQLITE,
        POSTGRESQL
    }

    private static byte @Nullable [] migratedFile;

    private final Path file;
    private final Optional<ScratchPostgres> postgres;

    /** It has no tables yet. */
    public ScratchDatabase(Kind kind, Path folder) {
        file = folder.resolve("bot.db");
        postgres = kind == Kind.POSTGRESQL ? Optional.of(new ScratchPostgres()) : Optional.empty();
    }

    public String url() {
        return postgres.map(ScratchPostgres::url).orElse("jdbc:sqlite:" + file);
    }

    /** Migrating takes longer than most tests, so SQLite does it once and the file is copied. */
    void skipMigrations() throws IOException {
        if (postgres.isPresent()) {
            return;
        }
        synchronized (ScratchDatabase.class) {
            if (migratedFile == null) {
                Database.open(url(), new ManualClock()).close();
                migratedFile = Files.readAllBytes(file);
            }
            Files.write(file, migratedFile);
        }
    }

    @Override
    public void close() {
        postgres.ifPresent(ScratchPostgres::close);
    }
}
