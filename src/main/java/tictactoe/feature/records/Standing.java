package tictactoe.feature.records;

import java.time.Instant;
import java.util.Optional;
import tictactoe.game.Score;

/**
 * A member's record against other members, on one guild and board.
 *
 * @param streak wins in a row, up to the latest game
 * @param rating empty until a rated game
 */
record Standing(long member, Score score, int streak, int bestStreak, int ratedGames, Optional<Rating> rating) {
    static Standing blank(long member) {
        return new Standing(member, Score.NONE, 0, 0, 0, Optional.empty());
    }

    Rating ratingOrFresh(Instant now) {
        return rating.orElse(Rating.fresh(now));
    }

    Standing after(Score game) {
        int run = game.wins() > 0 ? streak + 1 : 0;
        return new Standing(member, score.plus(game), run, Math.max(bestStreak, run), ratedGames, rating);
    }

    /** After one more rated game. */
    Standing with(Rating next) {
        return new Standing(member, score, streak, bestStreak, ratedGames + 1, Optional.of(next));
    }
}
