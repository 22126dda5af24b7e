package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.game.Fixtures;
import tictactoe.game.Match;
import tictactoe.match.MatchStore;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;
import tictactoe.standin.ManualClock;

class RestoreTest {
    private final ManualClock clock = new ManualClock();

    @TempDir
    Path folder;

    private Path file;
    private String url;

    @BeforeEach
    void makeADatabase() {
        file = folder.resolve("bot.db");
        url = "jdbc:sqlite:" + file;
        Database.open(url, clock).close();
        Ownership.claim(url, 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1.0", "0.2.0"})
    void aReleasesBackupComesBackWithNothingUnderWayAndTheOldFileIsKept(String release) throws IOException {
        byte[] before = Files.readAllBytes(file);

        restore(backupOf(release), false);

        assertThat(count("games")).isPositive();
        assertThat(count("games WHERE live = 1 OR remind_at IS NOT NULL")).isZero();
        assertThat(count("tournaments WHERE phase <> 'over'")).isZero();
        assertThat(count("notices WHERE message_id = 0 AND paint_due IS NOT NULL"))
                .isZero();
        assertThat(count("puzzle_servers WHERE post_due <= " + clock.millis())).isZero();
        assertThat(Ownership.of(url).owner()).hasValue(7);
        assertThat(new KeptCopies(file).all())
                .singleElement()
                .satisfies(kept -> assertThat(kept).hasBinaryContent(before));
    }

    @Test
    void whatIsNoSoundBackupChangesNothing() throws IOException {
        byte[] whole = Files.readAllBytes(backupOf("0.2.0"));
        Jdbi.create("jdbc:sqlite:" + folder.resolve("shop.db"))
                .useHandle(handle -> handle.execute("CREATE TABLE orders (id)"));

        assertRefused(folder.resolve("missing.db"), "cannot read");
        assertRefused(folder, "cannot read");
        assertRefused(file, "the database itself");
        assertRefused(Files.createFile(folder.resolve("empty.db")), "not a SQLite database");
        assertRefused(Files.write(folder.resolve("cut.db"), Arrays.copyOf(whole, 9000)), "cut.db is corrupt");
        assertRefused(folder.resolve("shop.db"), "shop.db has tables that are not the bot's");
    }

    @Test
    void anotherApplicationsBackupIsTakenOnlyOnPurpose() throws IOException {
        Path backup = folder.resolve("backup.db");
        Backup.take(url, backup);
        Ownership.transfer(url, 8);

        assertRefused(backup, "application 7, but the database to 8");
        restore(backup, true);

        assertThat(Ownership.of(url).owner()).hasValue(7);
    }

    @Test
    void aDatabaseThatIsPastReadingIsReplacedAndKept() throws IOException {
        Files.writeString(file, "What a failing disk left. ".repeat(400));

        restore(backupOf("0.1.0"), false);

        assertThat(Inspection.of(url)).contains("up to date");
        assertThat(new KeptCopies(file).all().get(0)).content().startsWith("What a failing disk left.");
    }

    @Test
    void aLiveTurnsPingsAreTakenBackAndNoEndIsAnnounced() throws IOException {
        try (Database database = Database.open(url, clock)) {
            Match game = Fixtures.matchOf(1, Fixtures.duel(4));
            new MatchStore(database, List.of()).save(List.of(game));
            database.update(handle -> List.of("reminder", "last-call", "ended")
                    .forEach(kind -> new NoticeRows(handle, clock.instant())
                            .add(Notice.of(kind, game.id(), 1, game.venue(), clock.instant()))));
        }
        Path backup = folder.resolve("backup.db");
        Backup.take(url, backup);

        restore(backup, false);

        assertThat(count("notices WHERE retracted = 1")).isEqualTo(2);
        assertThat(count("notices WHERE paint_due IS NOT NULL")).isZero();
    }

    @Test
    void aBackupBehindALinkBringsItsLog() throws IOException {
        Path copied = Files.createDirectory(folder.resolve("copied"));
        try (Database database = Database.open(url, clock)) {
            new MatchStore(database, List.of()).save(List.of(Fixtures.matchOf(1, Fixtures.duel(4))));
            for (String name : List.of("bot.db", "bot.db-wal")) {
                Files.copy(folder.resolve(name), copied.resolve(name));
            }
        }

        restore(Files.createSymbolicLink(folder.resolve("latest.db"), copied.resolve("bot.db")), false);

        assertThat(count("games")).isOne();
    }

    @Test
    void theNewFileAndTheKeptOneHaveTheOldOnesOwner() throws IOException {
        UserPrincipal bot = giveAwayIfRoot(file);

        restore(backupOf("0.2.0"), false);

        assertThat(Files.getOwner(file)).isEqualTo(bot);
        assertThat(Files.getOwner(new KeptCopies(file).all().get(0))).isEqualTo(bot);
    }

    @Test
    void inAnEmptyFolderEveryFileGoesToTheFoldersOwner() throws IOException {
        Path data = Files.createDirectory(folder.resolve("data"));
        UserPrincipal bot = giveAwayIfRoot(data);
        url = "jdbc:sqlite:" + data.resolve("bot.db");

        restore(backupOf("0.2.0"), false);

        try (Stream<Path> files = Files.list(data)) {
            assertThat(files)
                    .isNotEmpty()
                    .allSatisfy(made -> assertThat(Files.getOwner(made)).isEqualTo(bot));
        }
    }

    private void assertRefused(Path backup, String reason) throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> restore(backup, false))
                .hasMessageContaining(reason)
                .isInstanceOfSatisfying(
                        StoreException.class,
                        failure -> assertThat(failure.isMisconfigured()).isTrue());
        assertThat(file).hasBinaryContent(before);
        assertThat(folder).isDirectoryNotContaining("glob:**{partial*,.bak}");
    }

    private void restore(Path backup, boolean anyApplication) {
        new Restore(url, anyApplication, clock.instant(), line -> {}).fromFile(backup);
    }

    private static Path backupOf(String release) {
        return Path.of("src/test/resources/tictactoe/storage/release-" + release + ".db");
    }

    private int count(String rows) {
        return Jdbi.create(url)
                .withHandle(handle -> handle.select("SELECT COUNT(*) FROM " + rows)
                        .mapTo(Integer.class)
                        .one());
    }

    /** Only root can give a file away, and only its restore has to. */
    private static UserPrincipal giveAwayIfRoot(Path path) throws IOException {
        if (Files.getOwner(path).getName().equals("root")) {
            Files.setOwner(
                    path, path.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        return Files.getOwner(path);
    }
}
