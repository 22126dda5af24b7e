package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.platform.db.Database;
import tictactoe.standin.ManualClock;
import tictactoe.storage.ScratchDatabase;

class TriesUpgradeStoreTest {
    private static final int DAY = 20_822;

    @ParameterizedTest
    @EnumSource(ScratchDatabase.Kind.class)
    void theLatestSolveKeepsItsTriesAndCountsForTheStreak(ScratchDatabase.Kind kind, @TempDir Path folder) {
        try (ScratchDatabase scratch = new ScratchDatabase(kind, folder)) {
            Flyway.configure()
                    .locations("tictactoe/db/migration")
                    .dataSource(scratch.url(), null, null)
                    .placeholders(Map.of("snowflake_key", "BIGINT", "month_of_ended_at", "0"))
                    .target("9")
                    .load()
                    .migrate();
            // A first try, a second that did not count, a third after a streak had ended, and a member who has gone on.
            Jdbi.create(scratch.url()).useHandle(handle -> {
                handle.execute("""
                        INSERT INTO puzzle_progress VALUES (1, 20822, 0, 1, 5, 20822), (2, 20822, 1, 1, 5, 20820),
                            (3, 20822, 2, 1, 5, 20819), (4, 20823, 1, 0, 5, 20822)""");
                handle.execute("INSERT INTO puzzle_solvers SELECT 7, member_id, 20822, NULL FROM puzzle_progress");
            });
            try (Database database = Database.open(scratch.url(), new ManualClock())) {
                PuzzleStore store = new PuzzleStore(database);
                assertThat(Stream.of(1, 2, 3, 4).map(store::progress))
                        .map(progress -> progress.streak().length() + "/" + progress.firstTries())
                        .containsExactly("5/1", "6/0", "1/0", "5/0");
                assertThat(new DailyPostStore(database)
                                .dailyPost(7, LocalDate.ofEpochDay(DAY + 1))
                                .groups())
                        .containsExactly(
                                new DailyPost.Group(1, List.of(1L), 1),
                                new DailyPost.Group(2, List.of(2L), 1),
                                new DailyPost.Group(3, List.of(3L), 1),
                                new DailyPost.Group(DailyPost.UNKNOWN_TRIES, List.of(4L), 1));
            }
        }
    }
}
