package tictactoe.feature.records;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Table;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** Members by their rating. */
record RatingTable(RecordStore store) implements Table {
    @Override
    public String id() {
        return "rating";
    }

    @Override
    public int code() {
        return 0;
    }

    @Override
    public Page page(Variant board, Leaderboard.Query query, Words words) {
        Leaderboard<Standing> page = store.ratings(board, query);
        Instant now = query.now();
        String own = page.caller()
                .map(place -> words.say(
                        "leaderboard.own", Map.of("rank", place.rank(), "rating", rating(place.entry(), now))))
                .orElseGet(() -> words.say("leaderboard.unranked"));
        return new Page(
                words.say("leaderboard.title", Map.of("board", board.id())),
                page.worded(standing -> "**" + words.direction().isolated(rating(standing, now)) + "** ("
                        + words.say(
                                "leaderboard.at-least",
                                Map.of(
                                        "rating",
                                        Math.round(standing.ratingOrFresh(now).atLeast(now))))
                        + ") · " + GameText.score(standing.score(), words)),
                Optional.of(own),
                List.of(words.say("leaderboard.order"), words.say("leaderboard.provisional")),
                words.say("leaderboard.empty"));
    }

    private static String rating(Standing standing, Instant now) {
        Rating rating = standing.ratingOrFresh(now);
        return RecordsView.rating(rating.points(), rating.isProvisional(now));
    }
}
