package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.platform.db.Database;
import tictactoe.standin.ManualClock;
import tictactoe.storage.ScratchDatabase;

class DaysUpgradeStoreTest {
    private static final LocalDate LAST_RUN = LocalDate.of(2027, 2, 26);

    @ParameterizedTest
    @EnumSource(ScratchDatabase.Kind.class)
    void theDaysSinceTheLastRunWereDownAndEarlierOnesCountAsTheyDid(ScratchDatabase.Kind kind, @TempDir Path folder) {
        try (ScratchDatabase scratch = new ScratchDatabase(kind, folder)) {
            Flyway.configure()
                    .locations("tictactoe/db/migration")
                    .dataSource(scratch.url(), null, null)
                    .placeholders(Map.of("snowflake_key", "BIGINT"))
                    .target("7")
                    .load()
                    .migrate();
            for (LocalDate day : new LocalDate[] {LAST_RUN, LAST_RUN.minusDays(9)}) {
                long end = PuzzleCalendar.endOf(day).toEpochMilli() - 1;
                Jdbi.create(scratch.url())
                        .useHandle(handle -> handle.execute("INSERT INTO uptime VALUES (1, 0, ?, ?, 1)", end - 9, end));
            }

            try (Database database = Database.open(scratch.url(), new ManualClock())) {
                assertThat(Streak.goingSince(LAST_RUN.plusDays(60), new PuzzleStore(database).upDays()))
                        .isEqualTo(LAST_RUN.minusDays(1));
            }
        }
    }
}
