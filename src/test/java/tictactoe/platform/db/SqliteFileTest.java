package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

    @Test
    void onlyItsOwnerCanReadAnOldFileItsLogAndItsCopiesWhichGoAfterSevenDays() throws IOException {
        Files.copy(Path.of("src/test/resources/tictactoe/storage/release-0.1.0.db"), folder.resolve("bot.db"));
        Files.setPosixFilePermissions(folder.resolve("bot.db"), PosixFilePermissions.fromString("rw-r--r--"));
        var clock = new ManualClock();
        try (var database = Database.open(url("bot.db"), clock)) {
            Backup.take(url("bot.db"), folder.resolve("mine.bak"));
            for (var name : List.of("bot.db", "bot.db-wal", "bot.db-shm", "bot.db.v4.bak", "mine.bak")) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(name))))
                        .as(name)
                        .isEqualTo("rw-------");
            }
            // The host's clock turns out to be a month slow.
            clock.advance(Duration.ofDays(30));
            database.tidy();
            clock.advance(Duration.ofDays(6));
            database.tidy();
            assertThat(folder.resolve("bot.db.v4.bak")).exists();

            clock.advance(Duration.ofHours(25));
            database.tidy();
            assertThat(folder.resolve("bot.db.v4.bak")).doesNotExist();
            assertThat(folder.resolve("mine.bak")).exists();
        }
    }

    @Test
    void aWipeThatAReaderBlocksIsFinishedLaterAndRefusesNoWrite() throws IOException {
        try (var database = Database.open(url("bot.db"), new ManualClock());
                var reader = Jdbi.open(url("bot.db"))) {
            database.update(handle -> handle.execute("INSERT INTO member_levels VALUES (1, 2, 'secret', 3)"));
            reader.begin()
                    .select("SELECT level FROM member_levels")
                    .mapTo(String.class)
                    .one();
            database.update(handle -> handle.execute("DELETE FROM member_levels"));

            database.wipeDeleted();
            assertThat(database.probe()).isTrue();
            assertThat(Files.size(folder.resolve("bot.db-wal"))).isPositive();
            reader.rollback();
            database.tidy();

            assertThat(folder.resolve("bot.db-wal")).isEmptyFile();
            assertThat(folder.resolve("bot.db"))
                    .content(StandardCharsets.ISO_8859_1)
                    .doesNotContain("secret");
        }
    }

    @Test
    void whatAnEarlierReleaseLeftInFreePagesGoesAtTheFirstStart() throws IOException {
        Files.copy(Path.of("src/test/resources/tictactoe/storage/release-0.2.0.db"), folder.resolve("bot.db"));
        try (var old = Jdbi.open(url("bot.db") + "?secure_delete=false")) {
            old.execute("UPDATE heartbeat SET ballast = ?", "secret".repeat(100_000));
            old.execute("UPDATE heartbeat SET ballast = NULL");
        }
        assertThat(folder.resolve("bot.db"))
                .content(StandardCharsets.ISO_8859_1)
                .contains("secret");

        openAndClose();

        assertThat(folder.resolve("bot.db"))
                .content(StandardCharsets.ISO_8859_1)
                .doesNotContain("secret");
    }

    @ParameterizedTest
    @CsvSource({"bot.db, false", "bot.db, true", "bot.db-wal, false"})
    void aFileThatGoesFromUnderTheBotTakesNoMoreWrites(String name, boolean replaced) throws IOException {
        try (var database = Database.open(url("bot.db"), new ManualClock())) {
            Files.delete(folder.resolve(name));
            if (replaced) {
                Files.createFile(folder.resolve(name));
            }

            assertThatThrownBy(() -> database.update(handle -> handle.execute("DELETE FROM games")))
                    .isInstanceOf(StoreException.class);
            assertThat(database.problem()).hasValue("the database file has been deleted or replaced");
            assertThat(database.upSince()).isEmpty();
        }
    }

    @Test
    void aCorruptFileTakesNoMoreWritesAndFailsTheNextStartAndTheDoctor() throws IOException {
        openAndClose();
        try (var database = Database.open(url("bot.db"), new ManualClock());
                var file = new RandomAccessFile(folder.resolve("bot.db").toFile(), "rw")) {
            long page =
                    database.read(handle -> handle.select("SELECT rootpage FROM sqlite_master WHERE name = 'titles'")
                            .mapTo(Long.class)
                            .one());
            file.seek((page - 1) * 4096);
            file.write(new byte[4096]);

            assertThatThrownBy(() -> database.update(handle -> handle.execute("INSERT INTO titles VALUES (1, 2, 3)")))
                    .hasMessageContaining("CORRUPT");
            assertThatThrownBy(() -> database.update(handle -> handle.execute("DELETE FROM games")))
                    .hasMessageContaining("corrupt");
            assertThat(database.problem()).hasValue("the database is corrupt");
        }
        assertThatThrownBy(this::openAndClose).hasMessageContaining("is corrupt");
        assertThatThrownBy(() -> Inspection.of(url("bot.db"))).hasMessageContaining("is corrupt");
    }

    @Test
    void aLargeFileIsCheckedOnceTheBotRunsAndThenTakesNoMoreWrites() throws IOException {
        long page;
        try (var database = Database.open(url("bot.db"), new ManualClock())) {
            database.update(
                    handle -> handle.execute("INSERT INTO server_settings VALUES (1, 'padding', zeroblob(25000000))"));
            page = database.read(handle -> handle.select("SELECT rootpage FROM sqlite_master WHERE name = 'titles'")
                    .mapTo(Long.class)
                    .one());
        }
        try (var database = Database.open(url("bot.db"), new ManualClock())) {
            database.tidy();
            assertThat(database.problem()).isEmpty();
        }
        try (var file = new RandomAccessFile(folder.resolve("bot.db").toFile(), "rw")) {
            file.seek((page - 1) * 4096);
            file.write(new byte[4096]);
        }

        try (var database = Database.open(url("bot.db"), new ManualClock())) {
            database.tidy();
            assertThat(database.problem()).hasValue("the database is corrupt");
            assertThatThrownBy(() -> database.update(handle -> handle.execute("DELETE FROM games")))
                    .hasMessageContaining("corrupt");
        }
        assertThatThrownBy(() -> Inspection.of(url("bot.db"))).hasMessageContaining("is corrupt");

        // Neither forget nor a start may rebuild it unchecked.
        assertThatThrownBy(() -> Maintenance.requireIdle(url("bot.db"))).hasMessageContaining("is corrupt");
        Jdbi.create(url("bot.db")).useHandle(handle -> handle.execute("PRAGMA user_version = 0"));
        assertThatThrownBy(this::openAndClose).hasMessageContaining("is corrupt");
    }

    @Test
    void aMembersRowsOnAGuildAreFoundWithoutWalkingTheGuilds() {
        try (var database = Database.open(url("bot.db"), new ManualClock())) {
            List<String> tables = database.read(
                    handle -> handle.select("""
          SELECT own.name FROM sqlite_master own, pragma_table_info(own.name) part
          WHERE own.type = 'table' AND part.name IN ('server_id', 'member_id') GROUP BY own.name HAVING COUNT(*) = 2""").mapTo(String.class).list());

            assertThat(tables).contains("standings", "month_scores").allSatisfy(table -> {
                String plan = database.read(handle -> handle.select("EXPLAIN QUERY PLAN DELETE FROM " + table
                                + " WHERE server_id = 1 AND member_id IN (2, 3)")
                        .map((columns, context) -> columns.getString("detail"))
                        .first());
                assertThat(plan).contains("member_id=");
            });
        }
    }

    private void openAndClose() {
        Database.open(url("bot.db"), new ManualClock()).close();
    }

    private String url(String file) {
        return "jdbc:sqlite:" + folder.resolve(file);
    }
}
