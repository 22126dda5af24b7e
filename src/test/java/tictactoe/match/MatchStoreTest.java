package tictactoe.match;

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

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Stage;
import tictactoe.game.Terms;
import tictactoe.lineup.Level;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.OutboxStore.Book;
import tictactoe.rules.Variant;
import tictactoe.storage.DatabaseContract;

/** What the store of matches promises. */
class MatchStoreTest extends DatabaseContract {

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
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("aftermath.ratings")
                .isEqualTo(saved);
        restart();
        assertThat(rated)
                .allSatisfy(match -> assertThat(matches.find(match.id())).contains(match));
        assertThat(matches.liveIn(VENUE.channel()))
                .hasSameElementsAs(saved.stream().filter(Match::isLive).toList());
    }

    @Test
    void aPrivateGameAndAChallengeWithoutPingsStaySoThroughChangesAndARestart() {
        Match game = matchOf(1, againstBot(Level.EASY)).on(Terms.PRIVATE);
        Match challenge = matchOf(2, challengeTo(Optional.of(BOB)).lackingPings(true));
        matches.save(List.of(game, challenge));
        Match moved = advance(game, againstBot(Level.EASY, 4, 0));

        restart();

        assertThat(matches.liveIn(VENUE.channel())).containsExactlyInAnyOrder(moved, challenge);
        erasure.member(ALICE);
        assertThat(matches.find(1).orElseThrow().isPrivate()).isTrue();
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
        outbox.attach(Book.GAMES, 1, 60);
        outbox.attach(Book.GAMES, 1, 50);
        assertThat(matches.find(1).map(Match::message)).contains(60L);
    }

    @Test
    void aMembersLastBoardIsThatOfTheirNewestGameOnTheGuild() {
        Seats bobFirst = new Seats(new Seat.Member(BOB), new Seat.Member(ALICE));
        Game onFive = Game.start(bobFirst, Variant.FIVE, Series.NEW, timingAt(START));
        matches.save(List.of(
                matchOf(1, drawn()),
                matchOf(2, onFive),
                matchOf(3, challengeTo(Optional.of(BOB))),
                matchOf(4, challengeTo(Optional.of(BOB)).voided(START))));

        assertThat(matches.lastBoardOf(VENUE.guild(), ALICE)).contains(Variant.FIVE);
        assertThat(matches.lastBoardOf(VENUE.guild(), BOB)).contains(Variant.FIVE);
        assertThat(matches.lastBoardOf(VENUE.guild() + 1, BOB)).isEmpty();
    }
}
