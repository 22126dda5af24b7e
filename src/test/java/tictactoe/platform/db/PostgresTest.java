package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.e2e.Relay;
import tictactoe.standin.ManualClock;
import tictactoe.storage.PgBouncer;
import tictactoe.storage.ScratchPostgres;

/** PostgreSQL as providers hand it out. */
class PostgresTest {
    @AutoClose
    private final ScratchPostgres postgres = new ScratchPostgres();

    private final ManualClock clock = new ManualClock();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"session", "transaction"})
    void itWorksThroughAStockPoolerAndLeavesNoSettingInIt(String mode) throws IOException {
        try (var pooler = new PgBouncer(postgres, mode, folder)) {
            String url = postgres.urlThrough(pooler.address());
            assertThat(Inspection.of(url)).contains("is empty");

            try (var database = Database.open(url, clock)) {
                assertThat(IntStream.range(0, 30).parallel().allMatch(round -> database.probe()))
                        .isTrue();
                assertThat(database.<String>write(handle -> show(handle, "statement_timeout")))
                        .isNotEqualTo("0");
                assertThatThrownBy(() -> Maintenance.requireIdle(url)).hasMessageContaining("still running");
            }

            DatabaseCopy.run(url, "jdbc:sqlite:" + folder.resolve("one.db"), line -> {});
            DatabaseCopy.run(url, "jdbc:sqlite:" + folder.resolve("two.db"), line -> {});
            try (var other = Jdbi.open(url.replaceFirst("currentSchema=\\w+", "prepareThreshold=0"))) {
                assertThat(show(other, "search_path")).doesNotContain("test_");
                assertThat(show(other, "statement_timeout")).isEqualTo("0");
            }
        }
    }

    @Test
    void aProvidersOwnObjectsAreNoObstacleButAnotherProgramsTablesAre() {
        execute("CREATE FUNCTION watch() RETURNS int LANGUAGE sql AS 'SELECT 1'; CREATE VIEW load AS SELECT 1");
        execute("CREATE TABLE orders (id int)");
        assertThatThrownBy(() -> Database.open(postgres.url(), clock)).hasMessageContaining("such as orders");

        execute("DROP TABLE orders");
        assertThat(Inspection.of(postgres.url())).contains("is empty");
        Database.open(postgres.url(), clock).close();
        assertThat(Inspection.of(postgres.url())).contains("up to date");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9})
    void aMigrationThatTheSecondReleaseMadeButNeverRecordedIsNotMadeAgain(int format) {
        Migrations.migrate(Dialect.of(postgres.url()), format);
        execute("DELETE FROM flyway_schema_history WHERE version = '" + format + "'");

        Migrations.apply(Dialect.of(postgres.url()));

        assertThat(Inspection.of(postgres.url())).contains("up to date");
    }

    @Test
    void anUpgradeThatFailsLateHasChangedNothing() {
        Migrations.migrate(Dialect.of(postgres.url()), 4);
        execute("CREATE VIEW puzzle_days AS SELECT 1");

        assertThatThrownBy(() -> Database.open(postgres.url(), clock)).hasMessageContaining("puzzle_days");

        assertThat(Catalog.visit(Dialect.of(postgres.url()), Catalog::format)).isEqualTo(4);
    }

    @Test
    void aLockedRowIsNoOutageButALockedTableOfGamesIs() {
        try (var database = Database.open(postgres.url(), clock);
                var other = Jdbi.open(postgres.url())) {
            execute("INSERT INTO titles VALUES (1, 2, 3)");
            other.begin().execute("UPDATE titles SET won = 4");
            assertThatThrownBy(() -> database.update(handle -> handle.execute("UPDATE titles SET won = 5")))
                    .hasMessageContaining("lock timeout");
            assertThat(database.upSince()).isPresent();

            other.execute("LOCK TABLE games");
            assertThatThrownBy(() -> database.update(handle -> handle.execute("DELETE FROM games")))
                    .hasMessageContaining("lock timeout");
            assertThat(database.upSince()).isEmpty();
            other.rollback();
        }
    }

    @Test
    void connectionsThatHaveBecomeReadOnlyAreReplaced() {
        try (var database = Database.open(postgres.url(), clock)) {
            assertThatThrownBy(() -> database.update(handle -> {
                        handle.execute("SET default_transaction_read_only = on; COMMIT; BEGIN");
                        handle.execute("DELETE FROM titles");
                    }))
                    .hasMessageContaining("read-only");

            eventually(() -> assertThat(database.probe()).isTrue());
        }
    }

    @Test
    void aBotIsSeenAgainAfterItsLockWasCutOff() throws IOException {
        try (var relay = new Relay(postgres.address());
                var database = Database.open(postgres.urlThrough(relay.address()), clock)) {
            relay.cut();
            eventually(() -> assertThat(Dialect.of(postgres.url()).isInUse()).isFalse());
            relay.mend();

            eventually(() -> assertThat(Dialect.of(postgres.url()).isInUse() && database.probe())
                    .isTrue());
        }
    }

    @Test
    void aLoadedDumpIsCheckedAndHasItsGamesCalledOff() throws IOException {
        var lines = new ArrayList<String>();
        var restore = new Restore(postgres.url(), false, clock.instant(), lines::add);
        String name = System.getenv().getOrDefault("PGDATABASE", "postgres");
        assertThatThrownBy(() -> restore.inDatabase(name)).hasMessageContaining("there is no database");
        Path old =
                Files.copy(Path.of("src/test/resources/tictactoe/storage/release-0.2.0.db"), folder.resolve("old.db"));
        DatabaseCopy.run("jdbc:sqlite:" + old, postgres.url(), line -> {});

        restore.inDatabase(name);

        assertThat(lines).singleElement().asString().contains("called off: 12");
        try (var database = Database.open(postgres.url(), clock)) {
            assertThat(database.<Integer>write(handle -> handle.execute("DELETE FROM games WHERE live = 1")))
                    .isZero();
            assertThatThrownBy(() -> restore.inDatabase(name)).hasMessageContaining("still running");
        }
    }

    private void execute(String sql) {
        Jdbi.create(postgres.url()).useHandle(handle -> handle.execute(sql));
    }

    private static String show(Handle handle, String setting) {
        return handle.select("SHOW " + setting).mapTo(String.class).one();
    }
}
