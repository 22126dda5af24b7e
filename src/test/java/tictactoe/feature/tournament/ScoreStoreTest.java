package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.played;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.feature.tournament.Scoreboard.Line;
import tictactoe.game.Match;
import tictactoe.storage.DatabaseContract;

/** What an erasure leaves of a tournament's table. */
class ScoreStoreTest extends DatabaseContract {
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
    void forfeitsAndATitleOutliveThoseWhoGaveThem() {
        forfeit(ALICE, BOB);
        forfeit(ALICE, CAROL);

        erasure.member(BOB);
        erasure.member(CAROL);
        tournaments.advance(tournament.over());

        assertThat(lines())
                .extracting(Line::isErased, Line::points)
                .containsExactly(tuple(false, 4), tuple(true, 0), tuple(true, 0));
        assertThat(tournaments.titles(GUILD, ALICE)).isEqualTo(1);
        int pairs = database.read(handle -> handle.select("SELECT COUNT(*) FROM forfeits")
                .mapTo(Integer.class)
                .one());
        assertThat(pairs).isZero();
    }

    @Test
    void anErasedLeadersTitleGoesToNobody() {
        beat(ALICE, BOB);
        beat(ALICE, CAROL);
        beat(BOB, CAROL);

        erasure.member(ALICE);
        tournaments.advance(tournament.over());

        assertThat(tournaments.scoreboard(tournament).placeOf(BOB)).isEqualTo(2);
        assertThat(tournaments.scoreboard(tournament).champion()).isEmpty();
        assertThat(tournaments.titles(GUILD, BOB)).isZero();
    }

    @Test
    void bothPlayersOfOneGameCanBeErasedAndStartAfresh() {
        Match live = fixture.startIn(tournament, ALICE, BOB);
        advance(live, played(live.game().orElseThrow(), 4, 0));

        erasure.member(ALICE);
        erasure.member(BOB);
        beat(ALICE, BOB);
        erasure.member(ALICE);

        assertThat(lines())
                .extracting(Line::isErased, Line::points)
                .containsExactly(tuple(true, 2), tuple(true, 2), tuple(true, 0), tuple(false, 0));
    }

    @Test
    void nothingStaysOfOneWhoNeverPlayedOrWasDenied() {
        beat(ALICE, BOB);
        fixture.join(tournament, CAROL);
        setAllowed(ALICE, false);

        erasure.member(ALICE);
        erasure.member(CAROL);

        assertThat(tournaments.entrants(tournament)).extracting(Entrant::member).containsExactly(BOB);
    }

    @Test
    void anErasureDoesNotChangeWhoOfTwoEqualsIsFirst() {
        beat(ALICE, CAROL);
        beat(BOB, CAROL);
        Match live = fixture.startIn(tournament, ALICE, BOB);
        advance(live, played(live.game().orElseThrow(), 4, 0, 8, 2, 1, 7, 3, 5, 6));
        List<Line> before = lines();
        assertThat(before).extracting(Line::points).containsExactly(3, 3, 0);

        erasure.member(before.get(1).member());

        assertThat(tournaments.scoreboard(tournament).champion())
                .contains(before.get(0).member());
    }

    @Test
    void whoWasErasedIsKnownUntilItIsOver() {
        forfeit(ALICE, BOB);
        erasure.member(BOB);
        assertThat(tournaments.wasErasedFrom(tournament, BOB)).isTrue();

        tournaments.advance(tournament.over());
        assertThat(tournaments.wasErasedFrom(tournament, BOB)).isFalse();
    }

    private void beat(long winner, long loser) {
        advance(fixture.startIn(tournament, winner, loser), win(winner, loser));
    }

    private void forfeit(long winner, long leaver) {
        Match live = fixture.startIn(tournament, winner, leaver);
        advance(live, leftBy(leaver, played(live.game().orElseThrow(), 4), START));
    }

    private List<Line> lines() {
        return tournaments.scoreboard(tournament).lines();
    }
}
