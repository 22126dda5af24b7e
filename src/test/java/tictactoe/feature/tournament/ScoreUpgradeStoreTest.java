package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.START;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.game.Ending.Cause;
import tictactoe.platform.db.Database;
import tictactoe.rules.Mark;
import tictactoe.standin.ManualClock;
import tictactoe.storage.ScratchDatabase;

/** Tournaments from before their scores were stored. Member 0 is one who had been erased. */
@ParameterizedClass(name = "on {0}")
@EnumSource(ScratchDatabase.Kind.class)
class ScoreUpgradeStoreTest {
    private static final int TOURNAMENTS = 20;
    private static final int MEMBERS = 5;
    private static final long LAST_MOMENT = START.plusSeconds(180).toEpochMilli();
    private static final List<Entrant> ENTRANTS = LongStream.rangeClosed(1, MEMBERS)
            .mapToObj(member -> new Entrant(Played.blank(member), true, Optional.empty()))
            .toList();

    @AutoClose
    private final ScratchDatabase scratch;

    private final Random random = new Random(1);
    private long lastId = 1_000_000;

    ScoreUpgradeStoreTest(ScratchDatabase.Kind kind, @TempDir Path folder) {
        scratch = new ScratchDatabase(kind, folder);
    }

    @Test
    void theyScoreAsTheirGamesDidAndPlayOnFromThere() {
        Flyway.configure()
                .locations("tictactoe/db/migration")
                .dataSource(scratch.url(), null, null)
                .placeholders(Map.of("snowflake_key", "BIGINT", "month_of_ended_at", "0"))
                .target("12")
                .load()
                .migrate();
        List<List<Encounter>> played = Jdbi.create(scratch.url())
                .inTransaction(handle -> LongStream.range(0, TOURNAMENTS)
                        .mapToObj(id -> hold(handle, id))
                        .toList());

        try (Database database = Database.open(scratch.url(), new ManualClock())) {
            TournamentStore store = new TournamentStore(database);
            for (int id = 0; id < TOURNAMENTS; id++) {
                Tournament tournament = store.find(id).orElseThrow();
                List<Encounter> games = new ArrayList<>(played.get(id));
                assertThat(tournament.countsUntil().toEpochMilli()).isEqualTo(LAST_MOMENT);
                assertThat(store.entrants(tournament)).isEqualTo(Played.after(ENTRANTS, games));

                Encounter forfeit = new Encounter(1, 2, Cause.ABORTED, Mark.X, 0);
                database.update(handle -> new ScoreRows(handle).add(tournament.id(), forfeit));
                if (tournament.phase() != Tournament.Phase.OVER) {
                    games.add(forfeit);
                }
                assertThat(store.entrants(tournament)).isEqualTo(Played.after(ENTRANTS, games));
            }
        }
    }

    /** Gives the games that score. */
    private List<Encounter> hold(Handle handle, long id) {
        handle.execute(
                "INSERT INTO tournaments VALUES (?, ?, 1, 1, 'en-US', 1, '3x3', 30000, 0, ?, ?)",
                id,
                id,
                START.toEpochMilli(),
                id % 4 == 3 ? "over" : "open");
        ENTRANTS.forEach(entrant -> handle.execute(
                "INSERT INTO entrants VALUES (?, ?, ?, 1, NULL, NULL)", id, entrant.member(), entrant.member()));
        List<Encounter> scoring = new ArrayList<>();
        for (long end = LAST_MOMENT - 3 * id + 1; end <= LAST_MOMENT + 2; end++) {
            Encounter game = anyGame();
            insert(handle, id, game, end);
            if (end <= LAST_MOMENT && (game.cause().counts() || game.cause().isEarlyLeave())) {
                scoring.add(game);
            }
        }
        return scoring;
    }

    private Encounter anyGame() {
        int x = random.nextInt(MEMBERS + 1);
        int o = (x + random.nextInt(1, MEMBERS + 1)) % (MEMBERS + 1);
        Cause cause = Cause.values()[random.nextInt(Cause.values().length)];
        return new Encounter(x, o, cause, Mark.atPly(random.nextInt(2)), cause.counts() ? 2 : random.nextInt(2));
    }

    /** Ids fall, so that only the times give the order. */
    private void insert(Handle handle, long tournament, Encounter game, long end) {
        handle.execute(
                """
                INSERT INTO games (id, channel_id, server_id, installed, locale, opened_at, message_id, version, variant,
                    live, deadline, owner_id, x_member, o_member, cause, side, moves, ended_at)
                VALUES (?, 1, 1, 1, 'en-US', 0, 1, 1, '3x3', 0, 0, ?, NULLIF(?, 0), NULLIF(?, 0), ?, ?, ?, ?)""",
                lastId--,
                tournament,
                game.x(),
                game.o(),
                game.cause().id(),
                game.side().id(),
                List.of("", "4", "4 0").get(game.moves()),
                end);
    }
}
