package tictactoe.feature.reminder;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.standin.ManualClock;
import tictactoe.storage.ScratchDatabase;

class LastCallUpgradeStoreTest {
    @ParameterizedTest
    @EnumSource(ScratchDatabase.Kind.class)
    void aSlowTurnThatHasHadItsReminderIsLookedAtAgain(ScratchDatabase.Kind kind, @TempDir Path folder) {
        try (ScratchDatabase scratch = new ScratchDatabase(kind, folder)) {
            Flyway.configure()
                    .locations("tictactoe/db/migration")
                    .dataSource(scratch.url(), null, null)
                    .placeholders(Map.of("snowflake_key", "BIGINT", "month_of_ended_at", "0"))
                    .target("9")
                    .load()
                    .migrate();
            // A chosen day, a server's own hour, five minutes, and a day against the bot.
            Jdbi.create(scratch.url()).useHandle(handle -> handle.execute("""
                    WITH turns (id, clock, deadline, bot_side) AS (
                        VALUES (1, 86400000, 9, NULL), (2, NULL, 3600001, NULL), (3, NULL, 300001, NULL), (4, 86400000, 9, 'o'))
                    INSERT INTO games (id, channel_id, server_id, installed, locale, opened_at, message_id, version,
                        variant, live, clock, deadline, bot_side)
                    SELECT id, 1, 1, 1, 'en-US', 1, id, 1, '3x3', 1, clock, deadline, bot_side FROM turns"""));

            ManualClock clock = new ManualClock();
            try (Database database = Database.open(scratch.url(), clock)) {
                Due.Query now = new Due.Query(clock.instant(), 1, Set.of(0), Due.FIRST, 99);
                assertThat(new ReminderStore(database).due(now)).map(Due::id).containsExactly(1L, 2L);
            }
        }
    }
}
