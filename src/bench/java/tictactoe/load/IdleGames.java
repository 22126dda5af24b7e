package tictactoe.load;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import tictactoe.common.Venue;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Timing;
import tictactoe.lineup.Level;
import tictactoe.match.MatchStore;
import tictactoe.platform.db.Database;
import tictactoe.rules.Variant;

/** Live games in which nobody moves, and whose clocks outlast the benchmark. */
final class IdleGames {
    private static final int BATCH = 5000;
    private static final int GAMES_PER_CHANNEL = 2;
    private static final int GAMES_PER_GUILD = 10;
    private static final Duration MOVE_TIME = Duration.ofDays(1);

    private IdleGames() {}

    static void store(int count, String databaseUrl) {
        Instant now = Instant.now();
        try (Database database = Database.open(databaseUrl, Clock.systemUTC())) {
            var store = new MatchStore(database, List.of());
            for (int from = 0; from < count; from += BATCH) {
                var batch = IntStream.range(from, Math.min(count, from + BATCH))
                        .mapToObj(number -> match(number, now.minusMillis(number)))
                        .toList();
                if (store.save(batch).isEmpty()) {
                    throw new IllegalStateException("the idle games were not stored");
                }
            }
            // As if their boards had been painted.
            database.update(handle -> handle.execute("UPDATE games SET paint_due = NULL"));
        }
    }

    private static Match match(int number, Instant openedAt) {
        var venue = new Venue(id(number / GAMES_PER_CHANNEL), id(number / GAMES_PER_GUILD), true, "en-US");
        var seats = new Seats(new Seat.Member(id(number)), Seat.Bot.at(Level.UNBEATABLE, Variant.CLASSIC));
        var game = Game.start(seats, Variant.CLASSIC, Series.NEW, new Timing(openedAt, MOVE_TIME, MOVE_TIME));
        return Match.open(id(number), venue, openedAt, game).shownIn(id(number));
    }

    /** As long as one of Discord's, and years older than any that the stand-in gives out. */
    private static long id(int number) {
        return (1L << 59) + ((long) number << 22);
    }
}
