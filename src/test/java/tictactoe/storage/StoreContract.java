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
import static tictactoe.game.Fixtures.matchOf;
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
import tictactoe.api.WiredGame;
import tictactoe.engine.Decision;
import tictactoe.engine.Reason;
import tictactoe.engine.TimedMove;
import tictactoe.engine.Value;
import tictactoe.feature.coach.Exhibition;
import tictactoe.feature.coach.ExhibitionStore;
import tictactoe.game.Match;
import tictactoe.game.Stage;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.match.MatchStore;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.OutboxStore;
import tictactoe.platform.outbox.OutboxStore.Book;
import tictactoe.policy.MemberStore;
import tictactoe.rules.Variant;
import tictactoe.standin.ManualClock;

/** What the stores promise on any database. A subclass says where to find an empty one. */
abstract class StoreContract {
    private String url;
    private Database database;
    private MatchStore matches;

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
                done(wonByX().askRematch(BOB, timingAt(START))),
                wonByX().rematch(Optional.empty(), timingAt(START)),
                done(againstBot(Level.EASY, 4, 0).undo(ALICE, 2, timingAt(START))),
                againstBot(Level.EASY, 4, 0).withLevel(Level.HARD));
        List<Match> saved = IntStream.range(0, stages.size())
                .mapToObj(i -> matchOf(Long.MAX_VALUE - i, stages.get(i)))
                .toList();
        List<Match> rated = matches.save(saved);
        assertThat(rated)
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("ratings")
                .isEqualTo(saved);
        close();
        open();
        assertThat(rated)
                .allSatisfy(match -> assertThat(matches.find(match.id())).contains(match));
        assertThat(matches.liveIn(VENUE.channel()))
                .hasSameElementsAs(saved.stream().filter(Match::isLive).toList());
    }

    @Test
    void onlyTheNextVersionIsWritten() {
        Match match = matchOf(1, challengeTo(Optional.of(BOB)));
        assertThat(matches.save(List.of(match))).isNotEmpty();
        assertThat(matches.save(List.of(match))).isEmpty();
        assertThat(matches.save(List.of(match.with(duel())))).isNotEmpty();
        assertThat(matches.save(List.of(match.with(duel(4))))).isEmpty();
        assertThat(matches.find(1)).contains(match.with(duel()));
    }

    @Test
    void oneConflictUndoesTheWholeWrite() {
        assertThat(matches.save(List.of(matchOf(1, duel()), matchOf(2, duel()).with(duel(4)))))
                .isEmpty();
        assertThat(matches.find(1)).isEmpty();
    }

    @Test
    void overdueMatchesComeOldestFirstAndOnlyForTheShardsAsked() {
        Match game = matchOf(1, duel());
        Match challenge = matchOf(2, challengeTo(Optional.empty()));
        matches.save(List.of(game, challenge, matchOf(3, drawn())));
        Instant late = START.plus(MOVE_TIME);
        Due first = new Due(2, VENUE.channel(), challenge.stage().deadline());
        Due second = new Due(1, VENUE.channel(), late);
        assertThat(matches.overdue(new Due.Query(late, 2, Set.of(1), Due.FIRST, 9)))
                .containsExactly(first, second);
        assertThat(matches.overdue(new Due.Query(late, 2, Set.of(1), Due.FIRST, 1)))
                .containsExactly(first);
        assertThat(matches.overdue(new Due.Query(late, 2, Set.of(1), first, 9))).containsExactly(second);
        assertThat(matches.overdue(new Due.Query(late, 2, Set.of(0), Due.FIRST, 9)))
                .isEmpty();
        assertThat(matches.overdue(new Due.Query(START, 2, Set.of(1), Due.FIRST, 9)))
                .isEmpty();
    }

    @Test
    void aMatchKeepsItsNewestMessage() {
        matches.save(List.of(matchOf(1, duel())));
        new OutboxStore(database).attach(Book.GAMES, 1, 60);
        new OutboxStore(database).attach(Book.GAMES, 1, 50);
        assertThat(matches.find(1).map(Match::message)).contains(60L);
    }

    @Test
    void aLevelBelongsToOneMemberOnOneGuild() {
        MemberStore members = new MemberStore(database);
        members.setLevel(1, ALICE, Level.EASY, 1);
        members.setLevel(1, ALICE, Level.HARD, 1);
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
        new ExhibitionStore(database).save(exhibition);
        close();
        open();
        ExhibitionStore exhibitions = new ExhibitionStore(database);
        assertThat(exhibitions.find(1)).contains(exhibition);
        assertThat(exhibitions.find(2)).isEmpty();
    }

    @Test
    void anExhibitionIsWrittenOnce() {
        ExhibitionStore exhibitions = new ExhibitionStore(database);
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
        matches = WiredGame.idle(database, new ManualClock()).matchStore();
    }
}
