package tictactoe.game;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.common.Availability;
import tictactoe.common.Result;
import tictactoe.common.Venue;
import tictactoe.engine.Decision;
import tictactoe.engine.Reason;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/** Games for tests. Alice plays X, and everything happens at {@link #START}. */
public final class Fixtures {
    public static final long ALICE = 101;
    public static final long BOB = 102;
    public static final long CAROL = 103;
    public static final Instant START = Instant.parse("2026-01-01T12:00:00Z");
    public static final Duration MOVE_TIME = Duration.ofMinutes(5);
    public static final Duration CHALLENGE_TIME = Duration.ofMinutes(2);
    public static final Venue VENUE = new Venue(20, 1L << 22, true, "en-US");

    private Fixtures() {}

    public static Timing timingAt(Instant now) {
        return new Timing(now, MOVE_TIME, CHALLENGE_TIME);
    }

    /** Alice against Bob, after these moves. */
    public static Game duel(int... cells) {
        return played(start(new Seat.Member(BOB)), cells);
    }

    public static Game wonByX() {
        return duel(0, 3, 1, 4, 2);
    }

    public static Game drawn() {
        return duel(0, 1, 2, 4, 3, 5, 7, 6, 8);
    }

    public static Game againstBot(Level level, int... cells) {
        return played(start(Seat.Bot.at(level, Variant.CLASSIC)), cells);
    }

    public static Game againstRung(Rung rung, int... cells) {
        Seats seats = new Seats(new Seat.Member(ALICE), Seat.Bot.at(rung, rung.variant()));
        return played(Game.start(seats, rung.variant(), Series.NEW, timingAt(START)), cells);
    }

    /** The rung of this name on 3x3. */
    public static Rung rung(Level level) {
        return Rung.of(level, Variant.CLASSIC);
    }

    public static Game played(Game from, int... cells) {
        Game game = from;
        for (int cell : cells) {
            Optional<Long> member = game.seats().memberAt(game.position().turn());
            game = member.isPresent()
                    ? done(game.play(member.get(), game.turn(), cell, timingAt(START)))
                    : game.botPlays(new Decision(cell, Reason.RANDOM, Optional.empty(), 0), timingAt(START));
        }
        return game;
    }

    public static Challenge challengeTo(Optional<Long> target) {
        return Challenge.send(ALICE, Mark.X, target, Variant.CLASSIC, timingAt(START));
    }

    /** A stage at this time, if it showed at once and the bot has been reachable all along. */
    public static Stage settled(Stage stage, Instant now) {
        return stage.withClockApplied(
                timingAt(now), new Availability(List.of(new Availability.Span(START, now, true))), Optional.of(START));
    }

    public static Match matchOf(long id, Stage stage) {
        return Match.open(id, VENUE, START, stage);
    }

    public static <T> T done(Result<T> result) {
        return result.ifDone().orElseThrow(() -> new AssertionError("not done: " + result));
    }

    private static Game start(Seat opponent) {
        return Game.start(new Seats(new Seat.Member(ALICE), opponent), Variant.CLASSIC, Series.NEW, timingAt(START));
    }
}
