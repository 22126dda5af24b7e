package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.platform.db.Database;
import tictactoe.rules.Variant;
import tictactoe.standin.ManualClock;
import tictactoe.storage.ScratchDatabase;

/** The rated games of releases that did not count them. */
class RatedGamesUpgradeStoreTest {
    private long lastId;

    @ParameterizedTest
    @EnumSource(ScratchDatabase.Kind.class)
    void eachStandingCountsTheRatedGamesThatMadeIt(ScratchDatabase.Kind kind, @TempDir Path folder) {
        try (ScratchDatabase scratch = new ScratchDatabase(kind, folder)) {
            Flyway.configure()
                    .locations("tictactoe/db/migration")
                    .dataSource(scratch.url(), null, null)
                    .placeholders(Map.of("snowflake_key", "BIGINT", "month_of_ended_at", "0"))
                    .target("12")
                    .load()
                    .migrate();
            Jdbi.create(scratch.url()).useTransaction(this::play);

            try (Database database = Database.open(scratch.url(), new ManualClock())) {
                assertThat(ratedGames(database, 1, 10))
                        .as("on both sides, and against an erased member")
                        .isEqualTo(4);
                assertThat(ratedGames(database, 1, 20))
                        .as("since their own records were cleared")
                        .isEqualTo(2);
                assertThat(ratedGames(database, 2, 10))
                        .as("since everyone's were")
                        .isEqualTo(2);
                assertThat(ratedGames(database, 1, 30))
                        .as("with a rating, and no game left")
                        .isEqualTo(1);
                assertThat(ratedGames(database, 1, 40)).as("with no rating").isZero();
            }
        }
    }

    private void play(Handle handle) {
        handle.execute("""
                INSERT INTO standings (server_id, variant, member_id, rating) VALUES
                    (1, '3x3', 10, 1500), (1, '3x3', 20, 1500), (2, '3x3', 10, 1500), (1, '3x3', 30, 1500), (1, '3x3', 40, NULL)""");
        handle.execute("INSERT INTO cleared_records VALUES (1, 20, 100), (2, 0, 200)");
        for (int time = 100; time <= 400; time += 100) {
            game(handle, "2, '3x3', 10, 20, 'rated', 'rated', " + time);
        }
        game(handle, "1, '3x3', 10, 20, 'rated', 'rated', 100");
        game(handle, "1, '3x3', 10, 20, 'rated', 'rated', 200");
        game(handle, "1, '3x3', 20, 10, 'rated', 'rated', 300");
        game(handle, "1, '3x3', NULL, 10, NULL, 'rated', 400");
        game(handle, "1, '3x3', 10, 40, NULL, NULL, 500");
        game(handle, "1, '4x4', 10, 20, 'rated', 'rated', 600");
    }

    private void game(Handle handle, String values) {
        lastId++;
        handle.execute("""
                INSERT INTO games (server_id, variant, x_member, o_member, x_rating, o_rating, ended_at,
                    id, channel_id, installed, locale, opened_at, message_id, version, live, deadline)
                VALUES (%s, ?, 1, 1, 'en-US', 0, 1, 1, 0, 0)""".formatted(values), lastId);
    }

    private static int ratedGames(Database database, long guild, long member) {
        return database.read(handle ->
                new StandingRows(handle, guild, Variant.CLASSIC).of(member).ratedGames());
    }
}
