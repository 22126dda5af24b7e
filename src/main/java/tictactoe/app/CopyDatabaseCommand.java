package tictactoe.app;

import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tictactoe.app.config.Config;
import tictactoe.storage.db.DatabaseCopy;

/** {@code copy-database URL}. */
@Command(
        name = "copy-database",
        description = "Copy the database into an empty one, SQLite or PostgreSQL. Stop the bot first.")
final class CopyDatabaseCommand implements Runnable {
    private final Supplier<Config> config;

    @Parameters(paramLabel = "URL", description = "The empty database, written as database-url would be.")
    private String target = "";

    CopyDatabaseCommand(Supplier<Config> config) {
        this.config = config;
    }

    @Override
    public void run() {
        Config settings = config.get();
        Logging.configure(settings.logLevel());
        DatabaseCopy.run(settings.databaseUrl(), Config.databaseUrl("URL", target), System.out::println);
    }
}
