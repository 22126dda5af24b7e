package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.feature.tournament.Entrant.Ticket;
import tictactoe.game.Match;
import tictactoe.storage.DatabaseContract;

/** A request for a game is used up only by one that showed. */
class TicketStoreTest extends DatabaseContract {
    private TournamentStore tournaments;
    private TournamentFixture fixture;
    private Tournament tournament;

    @BeforeEach
    void openOne() {
        clock.advance(Duration.between(clock.instant(), START));
        tournaments = new TournamentStore(database);
        fixture = new TournamentFixture(database, matches);
        tournament = fixture.openTournament(VENUE);
    }

    @Test
    void aGameThatNeverShowedGivesBothBackUnderNewIds() {
        Match game = fixture.startIn(tournament, ALICE, BOB);
        callOff(game);
        assertThat(tickets()).extracting(Ticket::member).containsExactly(ALICE, BOB);
        assertThat(tickets()).extracting(Ticket::id).doesNotHaveDuplicates().allMatch(id -> id > 0 && id != game.id());
    }

    @Test
    void oneThatShowedGivesNone() {
        Match game = fixture.startIn(tournament, ALICE, BOB);
        database.update(handle -> handle.execute("UPDATE games SET shown_turn = 0"));
        callOff(game);
        assertThat(tickets()).isEmpty();
    }

    @Test
    void whoeverHasLeftGetsNone() {
        Match game = fixture.startIn(tournament, ALICE, BOB);
        tournaments.leave(tournament, ALICE);
        callOff(game);
        assertThat(tickets()).extracting(Ticket::member).containsExactly(BOB);
    }

    @Test
    void boardsThatKeepFailingAreTriedEverMoreRarelyUntilOneIsPlayed() {
        for (int seconds : List.of(2, 4, 8, 16, 32, 64, 128, 128)) {
            assertAFailurePausesFor(seconds);
        }
        advance(fixture.startIn(tournament, ALICE, BOB), win(ALICE, BOB));
        assertAFailurePausesFor(2);
    }

    private void assertAFailurePausesFor(int seconds) {
        callOff(fixture.startIn(tournament, ALICE, BOB));
        callOff(fixture.startIn(tournament, ALICE, BOB));
        clock.advance(Duration.ofSeconds(seconds - 1));
        assertThat(tournaments.due(dueBy(clock.instant()))).isEmpty();
        clock.advance(Duration.ofSeconds(1));
        assertThat(tournaments.due(dueBy(clock.instant()))).hasSize(1);
    }

    private void callOff(Match game) {
        advance(game, game.stage().voided(clock.instant()));
    }

    private List<Ticket> tickets() {
        return tournaments.entrants(tournament).stream()
                .flatMap(entrant -> entrant.waiting().stream())
                .toList();
    }
}
