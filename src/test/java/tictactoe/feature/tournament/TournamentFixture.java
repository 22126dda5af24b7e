package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.timingAt;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.common.Venue;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.match.MatchStore;
import tictactoe.platform.db.Database;
import tictactoe.rules.Variant;
import tictactoe.storage.DatabaseContract;

/** Stores tournaments. What is public is for the tests of other packages. */
public final class TournamentFixture {
    public static final int MOST_ENTRANTS = Tournament.MOST_ENTRANTS;

    private final TournamentStore store;
    private final SignUpStore signUps;
    private final MatchStore matches;
    // Apart from the ids of a test's other matches.
    private long lastId = 3000;

    public TournamentFixture(Database database, MatchStore matches) {
        this.store = new TournamentStore(database);
        this.signUps = new SignUpStore(database);
        this.matches = matches;
    }

    /** Gives its id. */
    public long openAt(Venue venue) {
        return openTournament(venue).id();
    }

    public void openWithEntrant(Venue venue, long member, long ticket) {
        store.join(openTournament(venue), new Entrant.Ticket(ticket, member, START));
    }

    public void letAliceWinOne(Venue venue) {
        wonByAlice(venue);
    }

    /** She is then the opener and the holder of a sign-up, and has signed up. */
    public void letAliceWinOneAndRepeatIt(Venue venue) {
        Tournament won = wonByAlice(venue);
        SignUp next = SignUp.open(++lastId, venue, ALICE, won.plan().nextWeek(START));
        assertThat(signUps.open(next, Optional.of(won))).isTrue();
        signUps.join(next, ALICE);
    }

    static Plan planFor(Instant start) {
        return new Plan(Variant.CLASSIC, Duration.ofSeconds(30), start, Duration.ofMinutes(15));
    }

    public int titles(long guild, long member) {
        return store.titles(guild, member);
    }

    /** Alice's, for the quarter of an hour from {@code START}. It is not stored yet. */
    Tournament tournamentAt(Venue venue) {
        return Tournament.open(++lastId, venue, ALICE, planFor(START), START);
    }

    Tournament openTournament(Venue venue) {
        Tournament tournament = tournamentAt(venue);
        assertThat(store.open(tournament)).isTrue();
        return tournament;
    }

    void join(Tournament tournament, long... members) {
        for (long member : members) {
            store.join(tournament, new Entrant.Ticket(++lastId, member, START));
        }
    }

    /** A game that has not begun, and is not stored yet. */
    Match pairing(Tournament tournament, long x, long o) {
        Seats seats = new Seats(new Seat.Member(x), new Seat.Member(o));
        return Match.open(
                        ++lastId,
                        tournament.venue(),
                        START,
                        Game.start(seats, Variant.CLASSIC, Series.NEW, timingAt(START)))
                .on(tournament.terms());
    }

    Match startIn(Tournament tournament, long x, long o) {
        join(tournament, x, o);
        return matches.save(List.of(pairing(tournament, x, o))).get(0);
    }

    /** A whole tournament, in which Alice beats Bob and Carol. */
    Tournament wonByAlice(Venue venue) {
        Tournament tournament = openTournament(venue);
        for (long loser : List.of(BOB, CAROL)) {
            matches.save(List.of(startIn(tournament, ALICE, loser).with(DatabaseContract.win(ALICE, loser))));
        }
        Tournament over = tournament.over();
        store.advance(over);
        return over;
    }
}
