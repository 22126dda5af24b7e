package tictactoe.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import tictactoe.feature.records.RecordsFixture;
import tictactoe.platform.db.Database;
import tictactoe.standin.ManualClock;

/**
 * Every release must open, whole, a database that 0.1.0 wrote.
 *
 * <p>The file was made once, by saving the values that its tests expect through the stores of 0.1.0 and taking a backup. Never
 * make it again after that release: it stands for the files that hosts have. If a test of it fails, write a migration. A
 * later format gets a file and a test of its own.
 */
public final class FirstRelease {
    private FirstRelease() {}

    public static Database openACopy(Path folder) throws IOException {
        Path copy = folder.resolve("bot.db");
        try (InputStream original = FirstRelease.class.getResourceAsStream("release-0.1.0.db")) {
            Files.copy(original, copy);
        }
        Database database = Database.open("jdbc:sqlite:" + copy, new ManualClock());
        new RecordsFixture(database).catchUp();
        return database;
    }
}
