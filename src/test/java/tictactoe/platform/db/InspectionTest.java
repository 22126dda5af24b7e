package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.standin.ManualClock;
import tictactoe.storage.ScratchPostgres;

class InspectionTest {
    @TempDir
    Path folder;

    @Test
    void aSqliteFileIsNeitherMadeNorUpgraded() throws IOException {
        String url = "jdbc:sqlite:" + folder.resolve("games.db");
        assertThat(Inspection.of(url)).contains("does not exist yet");
        assertThat(folder).isEmptyDirectory();

        Files.createFile(folder.resolve("games.db"));
        followThroughItsFormats(url);
    }

    @Test
    void postgresIsNeitherFilledNorUpgraded() {
        try (var postgres = new ScratchPostgres()) {
            String address = postgres.url().replace("jdbc:postgresql:", "postgres:");
            String url = DatabaseUrl.toJdbc(address).orElseThrow();
            assertThat(Inspection.of(url)).contains("is empty").doesNotContain("password");
            assertThatThrownBy(() -> Inspection.of(url + "&options=-c%20default_transaction_read_only=on"))
                    .hasMessageContaining("read-only");

            followThroughItsFormats(url);
        }
    }

    @Test
    void anotherProgramsFileIsRefusedAndLeftAsItWas() throws IOException {
        Path file = folder.resolve("shop.db");
        Jdbi.create("jdbc:sqlite:" + file).useHandle(handle -> handle.execute("CREATE TABLE orders (id INTEGER)"));
        byte[] before = Files.readAllBytes(file);

        assertThatThrownBy(() -> Inspection.of("jdbc:sqlite:" + file)).hasMessageContaining("not the bot's");
        assertThatThrownBy(() -> Inspection.of("jdbc:sqlite:" + file.resolve("data/games.db")))
                .hasMessageContaining("cannot write to the data folder");
        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactly("shop.db");
    }

    private static void followThroughItsFormats(String url) {
        Migrations.migrate(Dialect.of(url), 4);
        assertThat(Inspection.of(url)).contains("older format").isEqualTo(Inspection.of(url));

        try (var running = Database.open(url, new ManualClock())) {
            assertThat(Inspection.of(url)).contains("up to date");
            running.update(
                    handle -> handle.execute("UPDATE flyway_schema_history SET version = '999' WHERE version = '5'"));
        }
        assertThatThrownBy(() -> Inspection.of(url)).hasMessageContaining("newer release");
    }
}
