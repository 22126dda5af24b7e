package tictactoe.feature.records;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import tictactoe.game.RatingChange;
import tictactoe.game.Score;

/** A member's strength as of their last rated game. Each game is a rating period, and so is each idle day. */
record Rating(Glicko glicko, Instant at) {
    /** So that two members cannot trade wins all day. */
    static final int PAIR_GAMES_A_DAY = 10;

    private static final double PROVISIONAL_FROM = 110;
    private static final double PERIOD_MILLIS = (double) Duration.ofDays(1).toMillis();

    static Rating fresh(Instant now) {
        return new Rating(Glicko.NEW, now);
    }

    int points() {
        return (int) Math.round(glicko.rating());
    }

    boolean isProvisional(Instant now) {
        return asOf(now).deviation() >= PROVISIONAL_FROM;
    }

    static String written(int points, boolean provisional) {
        return points + (provisional ? "?" : "");
    }

    String writtenAt(Instant now) {
        return written(points(), isProvisional(now));
    }

    Rating after(Score game, Rating opponent, Instant now) {
        return new Rating(asOf(now).after(List.of(new Glicko.Played(opponent.asOf(now), game.points()))), now);
    }

    RatingChange since(Rating before) {
        return new RatingChange(before.points(), points(), isProvisional(at));
    }

    private Glicko asOf(Instant now) {
        return glicko.idle(Math.max(0, Duration.between(at, now).toMillis()) / PERIOD_MILLIS);
    }
}
