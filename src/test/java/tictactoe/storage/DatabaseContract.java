package tictactoe.storage;

import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.played;
import static tictactoe.game.Fixtures.timingAt;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import tictactoe.community.Stats;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Stage;
import tictactoe.game.Venue;
import tictactoe.rules.Variant;
import tictactoe.service.store.MatchStore;
import tictactoe.service.store.RecordStore;
import tictactoe.standin.ManualClock;
import tictactoe.storage.db.Database;

/** The ground that the contracts about records share. A subclass says where to find an empty database. */
abstract class DatabaseContract {
    static final long GUILD = VENUE.guild();
    static final Venue ELSEWHERE = new Venue(21, 77_777, true, "en-US");

    String url;
    Database database;
    MatchStore matches;
    RecordStore records;
    private long lastId = 1000;

    abstract String emptyDatabaseUrl();

    @BeforeEach
    void open() {
        url = emptyDatabaseUrl();
        database = Database.open(url, new ManualClock());
        matches = new SqlMatchStore(database);
        records = new SqlRecordStore(database);
    }

    @AfterEach
    void close() {
        database.close();
    }

    Match store(Stage stage) {
        return store(VENUE, stage);
    }

    Match store(Venue venue, Stage stage) {
        return matches.save(List.of(Match.open(++lastId, venue, START, stage))).get(0);
    }

    /** A member's results on the usual guild and board, as Bob sees them. */
    Stats statsOf(long member) {
        return records.stats(GUILD, Variant.CLASSIC, member, BOB);
    }

    static Game win(long winner, long loser) {
        return win(winner, loser, Variant.CLASSIC, START);
    }

    /** The winner plays X, and the loser resigns after a move each. */
    static Game win(long winner, long loser, Variant variant, Instant at) {
        Seats seats = new Seats(new Seat.Member(winner), new Seat.Member(loser));
        return leftBy(loser, played(Game.start(seats, variant, Series.NEW, timingAt(START)), 0, 1), at);
    }

    static Game leftBy(long member, Game game, Instant at) {
        return (Game) done(game.leave(member, true, at));
    }
}
