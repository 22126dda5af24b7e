package tictactoe.feature.records;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Table;
import tictactoe.platform.discord.Markup;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** Members who have played lately, by their rating, with newcomers last. */
record RatingTable(RecordStore store) implements Table {
    /** A rating says nothing of somebody who no longer plays. */
    static final Duration IDLE_LIMIT = Duration.ofDays(90);

    /** One lucky win gives a rating that few regulars reach. */
    static final int GAMES_NEEDED = 5;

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
                words.say("leaderboard.title", Map.of("board", new GameText(words, board).name())),
                page.worded(standing -> entry(standing, now, words)),
                Optional.of(own),
                List.of(
                        words.say(
                                "leaderboard.rating-rule", Map.of("games", GAMES_NEEDED, "days", IDLE_LIMIT.toDays())),
                        words.say("leaderboard.provisional")),
                words.say("leaderboard.empty"));
    }

    /** The score has unrated games too, so it would not tell why a newcomer stands below a lower rating. */
    private static String entry(Standing standing, Instant now, Words words) {
        String details = GameText.score(standing.score(), words);
        if (standing.ratedGames() < GAMES_NEEDED) {
            details += "\n"
                    + Markup.small(words.say(
                            "leaderboard.newcomer", Map.of("count", standing.ratedGames(), "games", GAMES_NEEDED)));
        }
        return "**" + words.direction().isolated(rating(standing, now)) + "**\n" + Markup.small(details);
    }

    private static String rating(Standing standing, Instant now) {
        return standing.ratingOrFresh(now).writtenAt(now);
    }
}
