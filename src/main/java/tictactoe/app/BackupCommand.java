package tictactoe.app;

import java.nio.file.Path;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tictactoe.platform.db.Backup;

/** {@code backup FILE}. */
@Command(name = "backup", description = "Copy the SQLite database to a new file, even while the bot runs.")
final class BackupCommand implements Runnable {
    private final Supplier<Config> config;

    @Parameters(paramLabel = "FILE", description = "The copy to make. It must not exist yet.")
    private Path target = Path.of("");

    BackupCommand(Supplier<Config> config) {
        this.config = config;
    }

    @Override
    public void run() {
        Backup.take(config.get().databaseUrl(), target);
        System.out.println("Copied the database to " + target);
    }
}
