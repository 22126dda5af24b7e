package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.MOVE_TIME;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.drawn;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.tableOf;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.engine.Decision;
import tictactoe.engine.EngineName;
import tictactoe.engine.Level;
import tictactoe.engine.Reason;
import tictactoe.engine.TimedMove;
import tictactoe.engine.Value;
import tictactoe.game.Exhibition;
import tictactoe.game.Stage;
import tictactoe.game.Table;
import tictactoe.rules.Variant;
import tictactoe.service.ExhibitionStore;
import tictactoe.service.MemberStore;
import tictactoe.service.TableStore;
import tictactoe.standin.ManualClock;

/** What the stores promise on any database. A subclass says where to find an empty one. */
abstract class StoreContract {
    private String url;
    private Database database;
    private TableStore tables;

    abstract String emptyDatabaseUrl();

    @BeforeEach
    void create() {
        url = emptyDatabaseUrl();
        open();
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void everyKindOfStageSurvivesARestart() {
        List<Stage> stages = List.of(
                challengeTo(Optional.empty()),
                challengeTo(Optional.of(BOB)).voided(START),
                duel(),
                drawn(),
                done(wonByX().askRematch(BOB)),
                wonByX().rematch(timingAt(START)),
                done(againstBot(Level.EASY, 4, 0).undo(ALICE, 2, timingAt(START))),
                againstBot(Level.EASY, 4, 0).withLevel(Level.HARD));
        List<Table> saved = IntStream.range(0, stages.size())
                .mapToObj(i -> tableOf(Long.MAX_VALUE - i, stages.get(i)))
                .toList();
        List<Table> rated = tables.save(saved);
        assertThat(rated)
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("ratings")
                .isEqualTo(saved);
        close();
        open();
        assertThat(rated)
                .allSatisfy(table -> assertThat(tables.find(table.id())).contains(table));
        assertThat(tables.liveIn(VENUE.channel()))
                .hasSameElementsAs(saved.stream().filter(Table::isLive).toList());
    }

    @Test
    void onlyTheNextVersionIsWritten() {
        Table table = tableOf(1, challengeTo(Optional.of(BOB)));
        assertThat(tables.save(List.of(table))).isNotEmpty();
        assertThat(tables.save(List.of(table))).isEmpty();
        assertThat(tables.save(List.of(table.with(duel())))).isNotEmpty();
        assertThat(tables.save(List.of(table.with(duel(4))))).isEmpty();
        assertThat(tables.find(1)).contains(table.with(duel()));
    }

    @Test
    void oneConflictUndoesTheWholeWrite() {
        assertThat(tables.save(List.of(tableOf(1, duel()), tableOf(2, duel()).with(duel(4)))))
                .isEmpty();
        assertThat(tables.find(1)).isEmpty();
    }

    @Test
    void overdueTablesComeOldestFirstAndOnlyForTheShardsAsked() {
        Table game = tableOf(1, duel());
        Table challenge = tableOf(2, challengeTo(Optional.empty()));
        tables.save(List.of(game, challenge, tableOf(3, drawn())));
        Instant late = START.plus(MOVE_TIME);
        assertThat(tables.overdue(late, 2, Set.of(1), 9)).containsExactly(challenge, game);
        assertThat(tables.overdue(late, 2, Set.of(1), 1)).containsExactly(challenge);
        assertThat(tables.overdue(late, 2, Set.of(0), 9)).isEmpty();
        assertThat(tables.overdue(START, 2, Set.of(1), 9)).isEmpty();
    }

    @Test
    void aTableKeepsItsNewestMessage() {
        tables.save(List.of(tableOf(1, duel())));
        tables.attach(1, 60);
        tables.attach(1, 50);
        assertThat(tables.find(1).map(Table::message)).contains(60L);
    }

    @Test
    void aLevelBelongsToOneMemberOnOneServer() {
        MemberStore members = new SqlMemberStore(database);
        members.setLevel(1, ALICE, Level.EASY);
        members.setLevel(1, ALICE, Level.HARD);
        assertThat(members.level(1, ALICE)).contains(Level.HARD);
        assertThat(members.level(2, ALICE)).isEmpty();
        assertThat(members.level(1, BOB)).isEmpty();
    }

    @Test
    void anExhibitionSurvivesARestartWithEveryKindOfValue() {
        Exhibition exhibition = exhibitionOf(
                move(4, Optional.of(Value.Exact.DRAW)),
                move(0, Optional.empty()),
                move(8, Optional.of(new Value.Estimate(0.625))));
        new SqlExhibitionStore(database).save(exhibition);
        close();
        open();
        ExhibitionStore exhibitions = new SqlExhibitionStore(database);
        assertThat(exhibitions.find(1)).contains(exhibition);
        assertThat(exhibitions.find(2)).isEmpty();
    }

    @Test
    void anExhibitionIsWrittenOnce() {
        ExhibitionStore exhibitions = new SqlExhibitionStore(database);
        Exhibition first = exhibitionOf(move(4, Optional.empty()));
        exhibitions.save(first);
        exhibitions.save(exhibitionOf(move(0, Optional.empty())));
        assertThat(exhibitions.find(1)).contains(first);
    }

    private static Exhibition exhibitionOf(TimedMove... moves) {
        return new Exhibition(1, VENUE, ALICE, Variant.CLASSIC, EngineName.MINIMAX, EngineName.RANDOM, List.of(moves));
    }

    private static TimedMove move(int cell, Optional<Value> value) {
        return new TimedMove(new Decision(cell, Reason.HOLD, value, 549_946), Duration.ofNanos(3_000_000_001L));
    }

    private void open() {
        database = Database.open(url, new ManualClock());
        tables = new SqlTableStore(database);
    }
}
