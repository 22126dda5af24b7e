package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.standin.ManualClock;

/** What happens to the file as it is opened and copied. */
class SqliteFileTest {
    @TempDir
    Path folder;

    @Test
    void theFileIsCopiedAsItWasBeforeAMigration() {
        Flyway.configure()
                .locations("tictactoe/db/migration")
                .dataSource(url("bot.db"), null, null)
                .placeholders(Map.of("snowflake_key", "INTEGER"))
                .target("2")
                .load()
                .migrate();
        Jdbi.create(url("bot.db"))
                .useHandle(handle -> handle.execute("INSERT INTO member_levels VALUES (1, 2, 'hard')"));

        openAndClose();

        try (Handle copy = Jdbi.open(url("bot.db.v2.bak"))) {
            assertThat(copy.select("SELECT level FROM member_levels")
                            .mapTo(String.class)
                            .list())
                    .containsExactly("hard");
            assertThat(copy.select("SELECT version FROM flyway_schema_history")
                            .mapTo(String.class)
                            .list())
                    .containsExactly("1", "2");
        }
    }

    @Test
    void neitherANewFileNorACurrentOneIsCopied() {
        openAndClose();
        openAndClose();

        assertThat(folder.toFile().list()).containsOnly("bot.db", "bot.db.lock");
    }

    @Test
    void aBackupOverwritesNothing() throws IOException {
        openAndClose();
        Path taken = Files.writeString(folder.resolve("taken"), "notes");

        assertThatThrownBy(() -> Backup.take(url("bot.db"), taken)).hasMessageContaining("already exists");
        assertThat(taken).hasContent("notes");
    }

    @Test
    void aBackupThatCannotBeMadeSaysWhy() {
        Path copy = folder.resolve("missing/copy.db");

        assertThatThrownBy(() -> Backup.take(url("bot.db"), copy)).hasMessageContaining("there is no database");
        assertThatThrownBy(() -> Backup.take("jdbc:postgresql://127.0.0.1/bot", copy))
                .hasMessageContaining("pg_dump");
        openAndClose();
        assertThatThrownBy(() -> Backup.take(url("bot.db"), copy)).hasMessageContaining("its folder must exist");
    }

    private void openAndClose() {
        Database.open(url("bot.db"), new ManualClock()).close();
    }

    private String url(String file) {
        return "jdbc:sqlite:" + folder.resolve(file);
    }
}
