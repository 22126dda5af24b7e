package tictactoe.platform.db;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.sqlite.SQLiteJDBCLoader;

/** The driver unpacks a megabyte of native code at each start, and leaves it behind for good if it is killed. */
final class SqliteLibrary {
    private static final String FOLDER = "org.sqlite.tmpdir";

    private SqliteLibrary() {}

    /** Loads it from a folder of its own, which goes at once. Windows keeps a file in use until the exit. */
    static synchronized void load() {
        String chosen = System.getProperty(FOLDER);
        String usual = chosen == null ? System.getProperty("java.io.tmpdir") : chosen;
        try {
            File folder = Files.createTempDirectory(Path.of(usual), "tictactoe").toFile();
            folder.deleteOnExit();
            System.setProperty(FOLDER, folder.getPath());
            try {
                SQLiteJDBCLoader.initialize();
            } finally {
                System.getProperties().compute(FOLDER, (name, ours) -> chosen);
                for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
                    file.delete();
                }
                folder.delete();
            }
        } catch (Exception e) {
            throw Failures.ofWriting(
                    Path.of(usual),
                    "cannot load SQLite through the temporary folder " + usual
                            + "; it must be writable and allow programs to run, or add -Dorg.sqlite.tmpdir=FOLDER to config/jvm.options");
        }
    }
}
