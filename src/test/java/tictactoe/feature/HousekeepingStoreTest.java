package tictactoe.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.feature.coach.CoachFixture;
import tictactoe.feature.records.RecordsFixture;
import tictactoe.feature.tournament.TournamentFixture;
import tictactoe.game.Match;
import tictactoe.lineup.Level;
import tictactoe.platform.clock.Sweep;
import tictactoe.platform.db.Due;
import tictactoe.policy.GuildChoices;
import tictactoe.policy.GuildStore;
import tictactoe.policy.Limit;
import tictactoe.storage.DatabaseContract;
import tictactoe.wiring.WiredGame;

/** What the chores delete, and what becomes of a row that this version cannot read. */
class HousekeepingStoreTest extends DatabaseContract {
    private static final Duration MONTH = Duration.ofDays(30);

    private Registry registry;

    @BeforeEach
    void begin() {
        clock.advance(Duration.between(clock.instant(), START));
        registry = WiredGame.idle(database, clock).registry();
    }

    @Test
    void closedChallengesAndNewExhibitionsGoAfterThirtyDays() {
        Match closed = store(challengeTo(Optional.of(BOB)).voided(START));
        Match waiting = store(challengeTo(Optional.empty()));
        Match played = advance(store(challengeTo(Optional.of(BOB))), duel().voided(START));
        CoachFixture.storeExhibition(database, 1, VENUE, ALICE);
        execute("UPDATE exhibitions SET made_at = NULL");
        CoachFixture.storeExhibition(database, 2, VENUE, ALICE);
        execute("UPDATE games SET paint_due = NULL");
        Match unpainted = store(challengeTo(Optional.of(BOB)).voided(START));

        doChoresAfter(MONTH);
        assertThat(matches.find(closed.id())).isPresent();
        assertThat(ids("SELECT id FROM exhibitions")).containsOnly(1L, 2L);

        doChoresAfter(Duration.ofSeconds(1));
        assertThat(ids("SELECT id FROM games")).containsOnly(waiting.id(), played.id(), unpainted.id());
        assertThat(ids("SELECT id FROM exhibitions")).containsOnly(1L);
        assertThat(ids("SELECT exhibition_id FROM exhibition_moves")).containsOnly(1L);
    }

    @Test
    void noSweepChoreOrSettingChangesARowThatCannotBeReadOrComesBackToIt() {
        store(duel(4));
        store(challengeTo(Optional.empty()).voided(START));
        execute("UPDATE games SET paint_due = NULL WHERE live = 0");
        CoachFixture.storeExhibition(database, 1, VENUE, ALICE);
        TournamentFixture tournaments = new TournamentFixture(database, matches);
        tournaments.openAt(VENUE);
        tournaments.openAt(ELSEWHERE);
        execute("UPDATE tournaments SET phase = 'over' WHERE server_id = " + ELSEWHERE.guild());
        Stream.of("games", "exhibitions", "tournaments")
                .forEach(table -> execute("UPDATE " + table + " SET variant = '9x9'"));
        execute("UPDATE notices SET kind = 'newer'");
        List<Map<String, Object>> before = everyRow();

        clock.advance(MONTH.multipliedBy(2));
        assertThat(sweep()).isNotEmpty();
        doChoresAfter(Duration.ZERO);
        new GuildStore(database).save(GUILD, GuildChoices.NONE.withLanguage("de"));

        assertThat(sweep()).isEmpty();
        assertThat(everyRow()).isEqualTo(before);
        assertThat(ids("SELECT low_member FROM rated_pairs")).isEmpty();
        tournaments.openAt(VENUE);
    }

    @Test
    void aSettingThatCannotBeReadOutlivesAChangeOfOthers() {
        GuildStore guilds = new GuildStore(database);
        guilds.save(GUILD, GuildChoices.NONE.withLanguage("de").withLimit(Limit.COOLDOWN, 5));
        execute("UPDATE server_settings SET value = '5m' WHERE name = 'cooldown'");
        execute("INSERT INTO server_settings VALUES (" + GUILD + ", 'newer', 'on')");

        guilds.save(GUILD, GuildChoices.NONE.withDifficulty(Level.HARD));

        List<String> values = database.read(handle -> handle.select("SELECT value FROM server_settings")
                .mapTo(String.class)
                .list());
        assertThat(values).containsOnly("5m", "on", "hard");
    }

    @Test
    void aResultFromBeforeRecordsWaitsUntilItCanBeRead() {
        long mended = store(wonByX()).id();
        store(wonByX());
        execute("DELETE FROM standings");
        execute("INSERT INTO unscored_games SELECT id, ended_at FROM games");
        execute("UPDATE games SET variant = '9x9' WHERE id = " + mended);
        restart();
        assertThat(ids("SELECT id FROM unscored_games")).containsOnly(mended);

        execute("UPDATE games SET variant = '3x3'");
        restart();

        assertThat(new RecordsFixture(database).scoreOf(ALICE).wins()).isEqualTo(2);
    }

    /** Visits whatever is due, and gives it. */
    private List<Due> sweep() {
        List<Due> all = new ArrayList<>();
        for (Sweep.Job job : registry.sweeps) {
            List<Due> due = job.find().apply(dueBy(clock.instant()));
            due.forEach(job.visit());
            all.addAll(due);
        }
        return all;
    }

    private void doChoresAfter(Duration time) {
        clock.advance(time);
        registry.chores.forEach(Runnable::run);
    }

    private List<Map<String, Object>> everyRow() {
        return database.read(handle -> Stream.of("games", "exhibitions", "tournaments", "notices")
                .flatMap(table -> handle.select("SELECT * FROM " + table + " ORDER BY id").mapToMap().list().stream())
                .toList());
    }

    private List<Long> ids(String sql) {
        return database.read(handle -> handle.select(sql).mapTo(Long.class).list());
    }

    private void execute(String sql) {
        database.update(handle -> handle.execute(sql));
    }
}
