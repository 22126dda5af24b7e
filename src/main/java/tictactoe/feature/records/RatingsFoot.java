package tictactoe.feature.records;

import java.util.Locale;
import java.util.Map;
import tictactoe.game.RatingChange;
import tictactoe.match.Foot;
import tictactoe.platform.discord.Markup;
import tictactoe.rules.Mark;

/** What a finished game did to the ratings, under its board. */
final class RatingsFoot {
    private RatingsFoot() {}

    static void addTo(Foot foot) {
        if (!foot.match().ratings().isEmpty()) {
            foot.add(
                    Foot.Place.FIRST,
                    Markup.small(foot.words()
                            .say("board.ratings", Map.of("x", change(foot, Mark.X), "o", change(foot, Mark.O)))));
        }
    }

    private static String change(Foot foot, Mark side) {
        String name = foot.players().name(side);
        RatingChange change = foot.match().ratings().get(side);
        return change == null
                ? name
                : String.format(
                        Locale.ROOT,
                        "%s %s (%+d)",
                        name,
                        Rating.written(change.after(), change.provisional()),
                        change.after() - change.before());
    }
}
