package tictactoe.community;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.IntSupplier;
import tictactoe.game.RatingChange;
import tictactoe.game.Seats;
import tictactoe.game.Venue;

/** A member's strength as of their last rated game. Each game is a rating period, and so is each idle day. */
public record Rating(Glicko glicko, Instant at) {
    /** So that two members cannot trade wins all day. */
    public static final int PAIR_GAMES_A_DAY = 10;

    private static final double PROVISIONAL_ABOVE = 110;
    private static final double PERIOD_MILLIS = (double) Duration.ofDays(1).toMillis();

    public static Rating fresh(Instant now) {
        return new Rating(Glicko.NEW, now);
    }

    /** Whether a game that counts is rated too. The pair's rated games of the past day are asked for only if needed. */
    public static boolean appliesTo(Venue venue, Seats seats, IntSupplier pairGamesToday) {
        return venue.isJoinedGuild()
                && seats.bot().isEmpty()
                && !seats.hasErased()
                && pairGamesToday.getAsInt() < PAIR_GAMES_A_DAY;
    }

    public int points() {
        return (int) Math.round(glicko.rating());
    }

    /** When idleness will make it provisional; in the past if it already is. */
    public Instant establishedUntil() {
        return at.plusMillis((long) (glicko.periodsUntil(PROVISIONAL_ABOVE) * PERIOD_MILLIS));
    }

    public boolean isProvisional(Instant now) {
        return !establishedUntil().isAfter(now);
    }

    public Rating after(Score game, Rating opponent, Instant now) {
        return new Rating(asOf(now).after(List.of(new Glicko.Encounter(opponent.asOf(now), game.points()))), now);
    }

    public RatingChange since(Rating before) {
        return new RatingChange(before.points(), points(), isProvisional(at));
    }

    private Glicko asOf(Instant now) {
        return glicko.idle(Math.max(0, Duration.between(at, now).toMillis()) / PERIOD_MILLIS);
    }
}
