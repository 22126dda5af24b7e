package tictactoe.app;

import java.nio.file.Path;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tictactoe.platform.db.Restore;

/** {@code restore FILE}, and {@code restore --database NAME}. */
@Command(
        name = "restore",
        description =
                "Check a backup, call off its live games, and put it in the database's place. Stop the bot first.")
final class RestoreCommand implements Runnable {
    private final Supplier<Config> config;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A file that backup made.")
    private @Nullable Path file;

    @Option(
            names = "--database",
            paramLabel = "NAME",
            description =
                    "On PostgreSQL, in place of FILE: the database that pg_restore has filled. It is not renamed.")
    private @Nullable String database;

    @Option(names = "--any-application", description = "Take the backup even if it is another Discord application's.")
    private boolean anyApplication;

    RestoreCommand(Supplier<Config> config) {
        this.config = config;
    }

    @Override
    public void run() {
        Restore restore = new Restore(config.get().databaseUrl(), anyApplication, Instant.now(), System.out::println);
        if (file != null && database == null) {
            restore.fromFile(file);
        } else if (database != null && file == null) {
            restore.inDatabase(database);
        } else {
            throw new ConfigException("restore takes either a FILE, or on PostgreSQL --database NAME");
        }
    }
}
