package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.OptionalLong;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.standin.ManualClock;
import tictactoe.storage.ScratchPostgres;

class OwnershipTest {
    private static final long FIRST = 1_100_000_000_000_000_001L;
    private static final long SECOND = 1_100_000_000_000_000_002L;

    @TempDir
    Path folder;

    @Test
    void aSqliteFileKeepsItsFirstApplicationUntilItIsHandedOver() {
        followThroughItsOwners("jdbc:sqlite:" + folder.resolve("games.db"));
    }

    @Test
    void soDoesPostgres() {
        try (var postgres = new ScratchPostgres()) {
            followThroughItsOwners(postgres.url());
        }
    }

    private void followThroughItsOwners(String url) {
        var unowned = new Ownership(OptionalLong.empty(), false);
        assertThat(Ownership.of(url)).isEqualTo(unowned);
        assertThatThrownBy(() -> Ownership.transfer(url, FIRST)).hasMessageContaining("there is no database");
        assertThat(folder).isEmptyDirectory();

        var release = Dialect.of(url).claim();
        Migrations.migrate(Dialect.of(url), 9);
        assertThatThrownBy(() -> Ownership.transfer(url, FIRST)).hasMessageContaining("still running");
        release.run();
        assertThat(Ownership.transfer(url, FIRST)).isEmpty();
        assertThat(Ownership.of(url)).isEqualTo(unowned);

        Database.open(url, new ManualClock()).close();
        assertThat(Ownership.of(url).opensUnchanged()).isFalse();
        assertThat(Ownership.claim(url, FIRST).objectionTo(FIRST)).isEmpty();
        assertThatThrownBy(() -> Ownership.claim(url, SECOND).requireOpenTo(SECOND))
                .hasMessageContainingAll("" + FIRST, "" + SECOND, "adopt");
        assertThat(Ownership.transfer(url, SECOND)).hasValue(FIRST);
        assertThat(Ownership.of(url)).isEqualTo(new Ownership(OptionalLong.of(SECOND), true));

        String copy = "jdbc:sqlite:" + folder.resolve("copy.db");
        DatabaseCopy.run(url, copy, line -> {});
        assertThat(Ownership.of(copy).owner()).hasValue(SECOND);

        try (var handle = Jdbi.open(url)) {
            handle.execute("UPDATE flyway_schema_history SET version = '999' WHERE version = '5'");
        }
        assertThatThrownBy(() -> Ownership.transfer(url, FIRST)).hasMessageContaining("newer release");
        assertThat(Ownership.of(url).owner()).hasValue(SECOND);
    }
}
