package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.MOVE_TIME;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.drawn;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.settled;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.feature.records.RecordsFixture;
import tictactoe.feature.tournament.Entrant.Ticket;
import tictactoe.game.Match;
import tictactoe.game.Placing;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.OutboxStore.Book;
import tictactoe.rules.Variant;
import tictactoe.storage.DatabaseContract;

/** Tournaments, their entrants, and what their games do to them. */
class TournamentStoreTest extends DatabaseContract {
    private TournamentStore tournaments;
    private TournamentFixture fixture;
    private Tournament tournament;

    @BeforeEach
    void openOne() {
        tournaments = new TournamentStore(database);
        fixture = new TournamentFixture(database, matches);
        tournament = fixture.openTournament(VENUE);
    }

    @Test
    void aChannelHasOneAtATime() {
        Tournament next = fixture.tournamentAt(VENUE);
        assertThat(tournaments.open(next)).isFalse();
        assertThat(notices.about("standings", next.id())).isEmpty();
        assertThat(tournaments.open(fixture.tournamentAt(ELSEWHERE))).isTrue();
        assertThat(tournaments.runningIn(VENUE.channel())).contains(tournament);
        tournaments.advance(over());
        assertThat(tournaments.open(next)).isTrue();
        assertThat(tournaments.find(tournament.id())).contains(over());
    }

    @Test
    void askingAgainKeepsTheWaitAndTheOrderOfJoining() {
        tournaments.join(tournament, new Ticket(1, BOB, START));
        tournaments.join(tournament, new Ticket(2, ALICE, START));
        tournaments.join(tournament, new Ticket(3, BOB, START.plusSeconds(9)));
        tournaments.leave(tournament, ALICE);
        assertThat(tournaments.entrants(tournament))
                .containsExactly(
                        new Entrant(Played.blank(BOB), true, Optional.of(new Ticket(3, BOB, START))),
                        new Entrant(Played.blank(ALICE), false, Optional.empty()));
    }

    @Test
    void aTicketGivesOneGameAndARefusedGameTakesNone() {
        fixture.join(tournament, CAROL);
        fixture.startIn(tournament, ALICE, BOB);
        Match second = fixture.pairing(tournament, ALICE, CAROL);
        assertThat(matches.save(List.of(second))).isEmpty();
        assertThat(matches.find(second.id())).isEmpty();
        assertThat(tournaments.entrants(tournament))
                .filteredOn(entrant -> entrant.waiting().isPresent())
                .extracting(Entrant::member)
                .containsExactly(CAROL);
    }

    @Test
    void ofPairingsAtTheSameMomentOnlyOneSeatsAMember() {
        fixture.join(tournament, ALICE, 1, 2, 3, 4, 5, 6);
        List<Match> games = LongStream.rangeClosed(1, 6)
                .mapToObj(rival -> fixture.pairing(tournament, ALICE, rival))
                .toList();
        assertThat(games.parallelStream()
                        .flatMap(game -> matches.save(List.of(game)).stream())
                        .toList())
                .hasSize(1)
                .isEqualTo(matches.liveIn(VENUE.channel()));
    }

    @Test
    void itIsDueWhileTwoWaitAndFromItsCloseUntilItIsOver() {
        clock.advance(Duration.between(clock.instant(), START));
        Tournament other = fixture.openTournament(ELSEWHERE);
        fixture.join(other, ALICE);
        assertThat(tournaments.due(dueBy(START))).isEmpty();
        fixture.join(other, BOB);
        assertThat(tournaments.due(dueBy(START))).extracting(Due::id).containsExactly(other.id());
        tournaments.leave(other, BOB);
        assertThat(tournaments.due(dueBy(other.closesAt().minusMillis(1)))).isEmpty();
        assertThat(tournaments.due(dueBy(other.closesAt()))).extracting(Due::id).containsExactly(other.id());
        tournaments.advance(other.over());
        assertThat(tournaments.due(dueBy(other.closesAt()))).isEmpty();
    }

    @Test
    void aFinishedGameIsRatedAndKeepsThePlacesThatItGave() {
        outbox.attach(
                Book.NOTICES,
                notices.about("standings", tournament.id()).orElseThrow().id(),
                55);
        Match live = fixture.startIn(tournament, ALICE, BOB);
        assertThat(tournaments.hasGamesInPlay(tournament)).isTrue();
        Match ended = advance(live, leftBy(ALICE, duel(4, 0), START));
        assertThat(ended.placing()).contains(new Placing(2, 1, 55));
        assertThat(ended.ratings()).hasSize(2);
        assertThat(matches.find(ended.id())).contains(ended);
        assertThat(tournaments.hasGamesInPlay(tournament)).isFalse();
    }

    @Test
    void aForfeitScoresOnceAndEntersNoRecordWhileAVoidGameScoresNothing() {
        advance(fixture.startIn(tournament, ALICE, BOB), duel(4, 0).voided(START));
        assertThat(points()).isEqualTo(Map.of(ALICE, 0, BOB, 0));
        advance(fixture.startIn(tournament, ALICE, BOB), settled(duel(), START.plus(MOVE_TIME)));
        assertThat(points()).isEqualTo(Map.of(ALICE, 0, BOB, 2));
        advance(fixture.startIn(tournament, ALICE, BOB), leftBy(ALICE, duel(4), START));
        assertThat(points()).isEqualTo(Map.of(ALICE, 0, BOB, 2));
        assertThat(new RecordsFixture(database).hasNothingOn(BOB)).isTrue();
    }

    @Test
    void aGameScoresUntilTheTournamentIsOverAndIsRatedEvenThen() {
        Instant at = tournament.countsUntil().plusSeconds(600);
        advance(fixture.startIn(tournament, ALICE, BOB), win(ALICE, BOB, Variant.CLASSIC, at));
        Match live = fixture.startIn(tournament, CAROL, BOB);
        tournaments.advance(over());
        Match late = advance(live, win(CAROL, BOB, Variant.CLASSIC, at));
        assertThat(points()).isEqualTo(Map.of(ALICE, 2, BOB, 0, CAROL, 0));
        assertThat(late.ratings()).hasSize(2);
    }

    @Test
    void theEndGivesOneTitleAndOnePodiumAndIsFinal() {
        Tournament won = fixture.wonByAlice(ELSEWHERE);
        tournaments.advance(won);
        tournaments.advance(
                new Tournament(won.id(), ELSEWHERE, ALICE, won.plan(), START, START, Tournament.Phase.CLOSED));
        assertThat(tournaments.find(won.id())).contains(won);
        assertThat(noticesDue("podium")).extracting(Notice::subject).containsExactly(won.id());
        assertThat(tournaments.titles(ELSEWHERE.guild(), ALICE)).isEqualTo(1);
        fixture.wonByAlice(ELSEWHERE);
        assertThat(tournaments.titles(ELSEWHERE.guild(), ALICE)).isEqualTo(2);
        assertThat(tournaments.titles(ELSEWHERE.guild(), BOB)).isZero();
        assertThat(tournaments.titles(GUILD, ALICE)).isZero();
    }

    @Test
    void everyChangeHasTheStandingsPaintedAgain() {
        Match live = fixture.startIn(tournament, ALICE, BOB);
        List<Runnable> changes = List.of(
                () -> fixture.join(tournament, CAROL),
                () -> tournaments.leave(tournament, CAROL),
                () -> advance(live, wonByX()),
                () -> erasure.member(BOB),
                () -> tournaments.advance(over()));
        for (Runnable change : changes) {
            painted(notices.about("standings", tournament.id()).orElseThrow(), Optional.empty());
            assertThat(noticesDue("standings")).isEmpty();
            change.run();
            assertThat(noticesDue("standings")).hasSize(1);
        }
    }

    @Test
    void beingForgottenForfeitsAGameThatHasNotBegun() {
        fixture.startIn(tournament, ALICE, BOB);
        erasure.member(ALICE);
        assertThat(points()).isEqualTo(Map.of(BOB, 2));
    }

    @Test
    void aDeniedMemberIsNeitherPairedNorPlacedAndTheirOpponentsKeepTheirPoints() {
        advance(fixture.startIn(tournament, ALICE, BOB), drawn());
        fixture.join(tournament, ALICE);
        setAllowed(ALICE, false);
        assertThat(tournaments.entrants(tournament)).extracting(Entrant::member).containsExactly(BOB);
        assertThat(points()).isEqualTo(Map.of(BOB, 1));
    }

    @Test
    void onlyOneThatIsOverExpiresAndItsTitleStays() {
        Tournament won = fixture.wonByAlice(ELSEWHERE);
        tournaments.forgetBefore(won.closesAt());
        assertThat(tournaments.find(won.id())).isPresent();
        tournaments.forgetBefore(won.closesAt().plusMillis(1));
        assertThat(tournaments.find(won.id())).isEmpty();
        assertThat(tournaments.entrants(won)).isEmpty();
        assertThat(tournaments.find(tournament.id())).isPresent();
        assertThat(tournaments.titles(ELSEWHERE.guild(), ALICE)).isEqualTo(1);
    }

    @Test
    void aDamagedOneLetsItsGamesEndAndFreesItsChannel() {
        Match live = fixture.startIn(tournament, ALICE, BOB);
        database.update(handle -> handle.execute("UPDATE tournaments SET variant = '9x9'"));
        assertThat(advance(live, wonByX()).ratings()).hasSize(2);
        assertThat(tournaments.runningIn(VENUE.channel())).isEmpty();
        assertThat(tournaments.open(fixture.tournamentAt(VENUE))).isTrue();
    }

    private Tournament over() {
        return tournament.over();
    }

    private Map<Long, Integer> points() {
        return tournaments.scoreboard(tournament).lines().stream()
                .filter(line -> !line.isErased())
                .collect(Collectors.toMap(Scoreboard.Line::member, Scoreboard.Line::points));
    }

    @Test
    void damagedStandingsStopNoGameOfTheirTournament() {

        Match live = fixture.startIn(tournament, ALICE, BOB);
        database.update(handle -> handle.execute("UPDATE notices SET kind = '?'"));
        assertThat(notices.find(tournament.id())).isEmpty();
        assertThat(advance(live, wonByX()).placing()).contains(new Placing(1, 2, Match.UNSHOWN));
        assertThat(database.upSince()).isPresent();
    }
}
