package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.drawn;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.matchOf;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import tictactoe.community.BotScore;
import tictactoe.community.Score;
import tictactoe.community.Standing;
import tictactoe.community.Stats;
import tictactoe.engine.Level;
import tictactoe.game.Stage;
import tictactoe.rules.Variant;
import tictactoe.standin.ManualClock;
import tictactoe.storage.db.Database;

/** Games finished before there were records count too. */
abstract class UpgradeContract {
    private static final int BOT_GAMES = 450;

    abstract String emptyDatabaseUrl();

    @Test
    void oldGamesAreEnteredOnceInTheOrderThatTheyEnded() {
        String url = emptyDatabaseUrl();
        playUnderTheSecondSchema(url);
        for (int start = 0; start < 2; start++) {
            try (Database database = Database.open(url, new ManualClock())) {
                SqlRecordStore records = new SqlRecordStore(database);
                records.catchUp();
                Stats stats = records.stats(VENUE.guild(), Variant.CLASSIC, ALICE, BOB);
                assertThat(stats.standing())
                        .extracting(Standing::score, Standing::streak)
                        .containsExactly(new Score(1, 1, 0), 1);
                assertThat(stats.standing().rating().orElseThrow().points()).isGreaterThan(1500);
                assertThat(stats.againstBot())
                        .containsExactly(new BotScore(Level.EASY, false, new Score(BOT_GAMES, 0, 0)));
                assertThat(new SqlGuildStore(database).known()).containsOnlyKeys(VENUE.guild());
            }
        }
    }

    private static void playUnderTheSecondSchema(String url) {
        Flyway.configure()
                .dataSource(url, null, null)
                .placeholders(Map.of("snowflake_key", "BIGINT"))
                .target("2")
                .load()
                .migrate();
        Jdbi.create(url).useTransaction(handle -> {
            insert(handle, 1, leftLater());
            insert(handle, 2, drawn());
            insert(handle, 3, duel(4, 0));
            insert(handle, 4, duel(4, 0).voided(START));
            for (int game = 0; game < BOT_GAMES; game++) {
                insert(handle, 10 + game, againstBot(Level.EASY, 0, 3, 1, 4, 2));
            }
        });
    }

    private static Stage leftLater() {
        return done(duel(4, 0).leave(BOB, true, START.plusSeconds(60)));
    }

    private static void insert(Handle handle, long id, Stage stage) {
        Map<String, Object> row = MatchRows.write(matchOf(id, stage), START);
        row.keySet().removeAll(List.of("paint_due", "clock_since", "bot_win_in", "unrated"));
        handle.execute(
                "INSERT INTO games (%s) VALUES (%s)"
                        .formatted(
                                String.join(", ", row.keySet()),
                                String.join(", ", Collections.nCopies(row.size(), "?"))),
                row.values().toArray());
    }
}
