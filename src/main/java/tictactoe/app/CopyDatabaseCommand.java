package tictactoe.app;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;
import tictactoe.platform.db.DatabaseCopy;

/** {@code copy-database URL}. */
@Command(
        name = "copy-database",
        description = "Copy the database into an empty one, SQLite or PostgreSQL. Stop the bot first.")
final class CopyDatabaseCommand implements Runnable {
    private final Supplier<Config> config;

    @Parameters(paramLabel = "URL", description = "The empty database, written as database-url would be.")
    private String target = "";

    /** Picocli's own complaint would quote these, and with them a password. */
    @Unmatched
    private List<String> surplus = new ArrayList<>();

    CopyDatabaseCommand(Supplier<Config> config) {
        this.config = config;
    }

    @Override
    public void run() {
        if (!surplus.isEmpty()) {
            throw new ConfigException(
                    "copy-database takes one URL, the target's, in quotes; the source is the configured database-url");
        }
        DatabaseCopy.run(config.get().databaseUrl(), Config.databaseUrl("URL", target), System.out::println);
    }
}
