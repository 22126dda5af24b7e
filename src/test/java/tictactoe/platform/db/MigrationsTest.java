package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;

import db.callback.HostsCallback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Comparator;
import org.apache.commons.lang3.StringUtils;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MigrationsTest {
    @Test
    void theFormatIsThatOfTheLastMigration() throws IOException {
        try (var files = Files.list(Path.of("src/main/resources/db/migration"))) {
            assertThat(files.map(file -> Integer.valueOf(StringUtils.substringBetween(
                                    file.getFileName().toString(), "V", "__")))
                            .max(Comparator.naturalOrder()))
                    .contains(Migrations.FORMAT);
        }
    }

    @Test
    void aHostsCallbackRunsOnTheHostsDatabaseAlone(@TempDir Path folder) {
        String hosts = "jdbc:sqlite:" + folder.resolve("host.db");
        String ours = "jdbc:sqlite:" + folder.resolve("games.db");

        Flyway.configure().dataSource(hosts, null, null).load().migrate();
        Database.openShared(ours, Clock.systemUTC()).close();

        assertThat(HostsCallback.DATABASES).contains(hosts).doesNotContain(ours);
    }
}
