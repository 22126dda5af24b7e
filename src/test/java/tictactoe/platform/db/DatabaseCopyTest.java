package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.standin.ManualClock;
import tictactoe.storage.ScratchPostgres;

class DatabaseCopyTest {
    enum Kind {
        SQLITE,
        POSTGRES
    }

    private final List<ScratchPostgres> schemas = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private int files;

    @TempDir
    Path folder;

    @AfterEach
    void dropSchemas() {
        schemas.forEach(ScratchPostgres::close);
    }

    @ParameterizedTest
    @CsvSource({"SQLITE, SQLITE", "SQLITE, POSTGRES", "POSTGRES, SQLITE", "POSTGRES, POSTGRES"})
    void everyValueOfEveryTableArrives(Kind from, Kind to) {
        String source = filled(from);
        String target = blank(to);
        Map<String, List<String>> before = contents(source);
        assertThat(before)
                .containsKeys("games", "heartbeat")
                .allSatisfy((table, rows) -> assertThat(rows).as(table).isNotEmpty());

        copy(source, target);

        assertThat(contents(target)).isEqualTo(before);
        assertThat(contents(source)).isEqualTo(before);
        assertThat(lines).contains("  games: 2,503 of 2,503").noneMatch(line -> line.contains("password"));
        try (Database database = Database.open(target, new ManualClock())) {
            assertThat(database.probe()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"SQLITE, POSTGRES", "POSTGRES, SQLITE"})
    void aFailureInTheMiddleLeavesNoDataAndTheSameCopyThenWorks(Kind from, Kind to) {
        String source = filled(from);
        String target = blank(to);
        execute(source, "ALTER TABLE standings RENAME COLUMN wins TO lost");
        execute(source, "ALTER TABLE standings ADD COLUMN wins INTEGER");

        assertRefused(source, target, "cannot copy the table standings");

        assertThat(lines).contains("  games: 2,503 of 2,503");
        assertThat(folder).isDirectoryNotContaining("glob:**partial*");
        assertThat(contents(target)).isEmpty();
        execute(source, "ALTER TABLE standings DROP COLUMN wins");
        execute(source, "ALTER TABLE standings RENAME COLUMN lost TO wins");
        copy(source, target);
        assertThat(contents(target)).isEqualTo(contents(source));
    }

    @Test
    void aLostConnectionIsNotBlamedOnTheSettings() {
        String source = filled(Kind.SQLITE);
        String target = migrated(Kind.POSTGRES);
        Consumer<String> cut = afterGames(() -> execute(
                target,
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_locks"
                        + " WHERE relation = 'games'::regclass AND mode = 'AccessExclusiveLock'"));

        assertThatThrownBy(() -> DatabaseCopy.run(source, target, cut))
                .isInstanceOfSatisfying(
                        StoreException.class,
                        failure -> assertThat(failure.isMisconfigured()).isFalse());

        assertThat(contents(target)).isEqualTo(contents(migrated(Kind.SQLITE)));
    }

    @ParameterizedTest
    @EnumSource
    void theSourceIsReadAsItWasAtTheStart(Kind kind) {
        String source = filled(kind);
        String target = blank(Kind.SQLITE);
        Map<String, List<String>> before = contents(source);

        DatabaseCopy.run(source, target, afterGames(() -> execute(source, "DELETE FROM titles")));

        assertThat(contents(source).get("titles")).isEmpty();
        assertThat(contents(target)).isEqualTo(before);
    }

    @Test
    void rowsThatDoNotArriveUndoTheCopy() {
        String target = migrated(Kind.SQLITE);
        execute(target, "CREATE TRIGGER lose BEFORE INSERT ON titles BEGIN SELECT RAISE(IGNORE); END");

        assertThatThrownBy(() -> copy(filled(Kind.SQLITE), target))
                .hasMessageContaining("0 rows of titles arrived instead of 3");

        assertThat(contents(target).get("games")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"turn|'soon'", "turn|1.5", "turn|3000000000", "deadline|1.5", "moves|x'ff'", "moves|char(49, 0)"})
    void aValueThatOnlySqliteCanHoldIsNamedRatherThanChanged(String column, String value) {
        String source = filled(Kind.SQLITE);
        execute(source, "UPDATE games SET " + column + " = " + value + " WHERE id = 2000");
        String file = blank(Kind.SQLITE);

        copy(source, file);

        assertThat(contents(file)).isEqualTo(contents(source));
        assertRefused(
                source,
                blank(Kind.POSTGRES),
                "games." + column + " holds a value that its type does not allow, in a row whose id is 2000");
    }

    @ParameterizedTest
    @EnumSource
    void aTargetWithOneRowIsRefusedAndKept(Kind kind) {
        String target = migrated(kind);
        execute(target, "INSERT INTO titles VALUES (1, 2, 3)");
        Map<String, List<String>> before = contents(target);

        assertRefused(filled(Kind.SQLITE), target, "already holds data, in the table titles");

        assertThat(contents(target)).isEqualTo(before);
    }

    @Test
    void anotherProgramsFileStaysAsItWas() throws IOException {
        String source = filled(Kind.SQLITE);
        Path other = folder.resolve("other.db");
        execute("jdbc:sqlite:" + other, "CREATE TABLE heartbeat AS SELECT 1 AS pulse");
        byte[] before = Files.readAllBytes(other);
        Path text = Files.writeString(folder.resolve("notes.txt"), "Not a database at all.");

        assertRefused(source, "jdbc:sqlite:" + other, "has tables that are not the bot's");
        assertRefused(source, "jdbc:sqlite:" + text, "not a database");

        assertThat(other).hasBinaryContent(before);
        assertThat(text).hasContent("Not a database at all.");
    }

    @ParameterizedTest
    @EnumSource
    void theSourceIsRefusedAsTheTargetUnderAnotherAddress(Kind kind) {
        String source = migrated(kind);
        String alias = kind == Kind.SQLITE ? source.replace("bot-", "./bot-") : source + "&connectTimeout=9";

        assertRefused(source, alias, "is the configured database itself");
    }

    @ParameterizedTest
    @EnumSource
    void aMissingSourceMakesNothing(Kind kind) {
        assertRefused(blank(kind), blank(Kind.SQLITE), "there is no database");

        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnumSource
    void aDatabaseThatTheBotIsUsingIsRefused(Kind kind) {
        String source = blank(kind);
        try (Database running = Database.open(source, new ManualClock())) {
            assertRefused(source, blank(Kind.SQLITE), "the bot is still running");
            assertThat(running.probe()).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource
    void theFirstReleasesFileIsLeftAloneAndItsCopyUpgradesAlike(Kind kind) throws IOException {
        String source = firstRelease();
        String target = blank(kind);
        byte[] before = Files.readAllBytes(folder.resolve("old.db"));

        copy(source, target);

        assertThat(folder.resolve("old.db")).hasBinaryContent(before);
        assertThat(lines).anyMatch(line -> line.contains("older format"));
        Migrations.apply(Dialect.of(source));
        Migrations.apply(Dialect.of(target));
        assertThat(contents(target)).isEqualTo(contents(source));
        assertThat(contents(target).get("games")).isNotEmpty();
    }

    @Test
    void anOlderSourceIsNotPutIntoNewerTables() throws IOException {
        assertRefused(firstRelease(), migrated(Kind.SQLITE), "start the bot once to upgrade the source");
    }

    @Test
    void aNewerSourceIsRefused() {
        String source = migrated(Kind.SQLITE);
        execute(source, "UPDATE flyway_schema_history SET version = '999' WHERE version = '4'");

        assertRefused(source, blank(Kind.SQLITE), "newer release (format 999)");
    }

    @Test
    void aHostsOwnTableIsSaidToBeLeftOut() {
        String source = migrated(Kind.SQLITE);
        execute(source, "CREATE TABLE notes AS SELECT 1 AS id");

        copy(source, blank(Kind.SQLITE));

        assertThat(lines).anyMatch(line -> line.startsWith("Left out notes"));
    }

    @Test
    void aRefusedLoginShowsNoPassword() {
        String target = blank(Kind.POSTGRES).replaceFirst("&user=.*", "&user=nobody&password=s3cret");

        assertThatThrownBy(() -> copy(migrated(Kind.SQLITE), target))
                .hasMessageContaining("cannot open the database jdbc:postgresql:")
                .hasMessageNotContaining("s3cret");
    }

    private void copy(String source, String target) {
        DatabaseCopy.run(source, target, lines::add);
    }

    private void assertRefused(String source, String target, String advice) {
        assertThatThrownBy(() -> copy(source, target))
                .hasMessageContaining(advice)
                .isInstanceOfSatisfying(
                        StoreException.class,
                        failure -> assertThat(failure.isMisconfigured()).isTrue());
    }

    private static Consumer<String> afterGames(Runnable event) {
        return line -> {
            if (line.startsWith("  games:")) {
                event.run();
            }
        };
    }

    private String blank(Kind kind) {
        if (kind == Kind.SQLITE) {
            files++;
            return "jdbc:sqlite:" + folder.resolve("bot-" + files + ".db");
        }
        ScratchPostgres schema = new ScratchPostgres();
        schemas.add(schema);
        return schema.url();
    }

    private String migrated(Kind kind) {
        String url = blank(kind);
        Database.open(url, new ManualClock()).close();
        return url;
    }

    private String firstRelease() throws IOException {
        try (InputStream file = ScratchPostgres.class.getResourceAsStream("release-0.1.0.db")) {
            Files.copy(Objects.requireNonNull(file), folder.resolve("old.db"));
        }
        return "jdbc:sqlite:" + folder.resolve("old.db");
    }

    /** Three rows in each table, the last with every NULL that it can have, and games enough for several batches. */
    private String filled(Kind kind) {
        String url = migrated(kind);
        try (Handle model = Jdbi.open(migrated(Kind.SQLITE))) {
            Jdbi.create(url).useTransaction(handle -> {
                for (TableShape table : TableShape.allOf(Migrations.FORMAT)) {
                    List<Map<String, Object>> columns = model.select("SELECT * FROM pragma_table_info(?)", table.name())
                            .mapToMap()
                            .list();
                    int rows = table.seeded() > 0 ? 0 : table.name().equals("games") ? 2_503 : 3;
                    String marks = String.join(", ", Collections.nCopies(columns.size(), "?"));
                    var batch = handle.prepareBatch("INSERT INTO " + table.name() + " VALUES (" + marks + ")");
                    for (int row = 1; row <= rows; row++) {
                        for (int i = 0; i < columns.size(); i++) {
                            batch.bind(i, value(columns.get(i), row));
                        }
                        batch.add();
                    }
                    batch.execute();
                }
                handle.execute("UPDATE heartbeat SET at = 77");
            });
        }
        return url;
    }

    private static @Nullable Object value(Map<String, Object> column, int row) {
        String name = String.valueOf(column.get("name"));
        int salt = name.hashCode() % 1_000;
        if (row == 3 && Objects.equals(column.get("notnull"), 0) && Objects.equals(column.get("pk"), 0)) {
            return null;
        }
        if (name.equals("id")
                || name.equals("exhibition_id")
                || name.equals("tournament_id")
                || name.equals("sign_up_id")) {
            return row == 1 ? Long.MAX_VALUE : row;
        }
        return switch (String.valueOf(column.get("type"))) {
            case "INTEGER" -> (Object) (row + salt);
            case "BIGINT" -> (Object) (row == 1 ? Long.MAX_VALUE - Math.abs(salt) : row + salt);
            case "DOUBLE PRECISION" -> (Object) (row == 1 ? 1500 : Math.PI * salt);
            case "TEXT" -> row == 1 ? "007" : row == 2 ? "" : name + " 'ก' \\ 🎲\n" + row;
            default -> throw new AssertionError("no sample for " + column);
        };
    }

    /** Read apart from the code under test, so that a table or a column which that overlooks is still compared. */
    private static Map<String, List<String>> contents(String url) {
        String tables = url.startsWith("jdbc:sqlite:")
                ? "SELECT name FROM sqlite_master WHERE type = 'table'"
                : "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()";
        Map<String, List<String>> contents = new TreeMap<>();
        try (Handle handle = Jdbi.open(url)) {
            for (String table : handle.select(tables).mapTo(String.class).list()) {
                List<String> rows = handle.select("SELECT * FROM " + table)
                        .mapToMap()
                        .map(DatabaseCopyTest::describe)
                        .list();
                contents.put(table, rows.stream().sorted().toList());
            }
        }
        contents.remove("flyway_schema_history");
        return contents;
    }

    private static String describe(Map<String, Object> row) {
        Map<String, String> values = new TreeMap<>();
        row.forEach((column, value) -> values.put(
                column,
                value instanceof byte[] bytes
                        ? Arrays.toString(bytes)
                        : value instanceof String text ? '"' + text + '"' : String.valueOf(value)));
        return values.toString();
    }

    private static void execute(String url, String sql) {
        Jdbi.create(url).useHandle(handle -> handle.execute(sql));
    }
}
