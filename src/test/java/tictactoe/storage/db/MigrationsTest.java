package tictactoe.storage.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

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
}
