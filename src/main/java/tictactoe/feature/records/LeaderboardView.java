package tictactoe.feature.records;

import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Leaderboard.Table;
import tictactoe.game.Score;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.rules.Variant;
import tictactoe.text.Words;

/**
 * One page of a table.
 *
 * @param shared whether it is for the channel, and so has no buttons and nothing about the caller
 */
record LeaderboardView(Table table, Variant board, Words words, boolean shared) {
    MessageBody ratings(Leaderboard<Standing> page, Instant now) {
        Function<Standing, String> rating = standing -> RecordsView.rating(
                standing.ratingOrFresh(now).points(),
                standing.ratingOrFresh(now).isProvisional(now));
        String own = page.caller()
                .map(place -> words.say(
                        "leaderboard.own", Map.of("rank", place.rank(), "rating", rating.apply(place.entry()))))
                .orElseGet(() -> words.say("leaderboard.unranked"));
        return body(
                words.say("leaderboard.title", Map.of("board", board.id())),
                page,
                standing -> "**" + words.direction().isolated(rating.apply(standing)) + "** ("
                        + words.say(
                                "leaderboard.at-least",
                                Map.of(
                                        "rating",
                                        Math.round(standing.ratingOrFresh(now).atLeast(now))))
                        + ") · " + RecordsView.score(standing.score(), words),
                Optional.of(own),
                List.of(words.say("leaderboard.order"), words.say("leaderboard.provisional")));
    }

    MessageBody month(YearMonth month, Leaderboard<Score> page, Optional<Long> lastWinner) {
        String title = words.say("leaderboard.month", Map.of("month", month, "board", board.id()))
                + lastWinner
                        .map(member ->
                                "\n" + words.say("leaderboard.last-winner", Map.of("member", Markup.member(member))))
                        .orElse("");
        return body(
                title,
                page,
                score -> "**" + score.tablePoints() + "** · " + RecordsView.score(score, words),
                own(page),
                List.of(words.say("leaderboard.month-rule")));
    }

    MessageBody streaks(Leaderboard<Integer> page) {
        return body(
                words.say("leaderboard.puzzles"),
                page,
                streak -> "**" + streak + "**",
                own(page),
                List.of(words.say("leaderboard.puzzles-rule")));
    }

    private Optional<String> own(Leaderboard<?> page) {
        return page.caller().map(place -> words.say("leaderboard.place", Map.of("rank", place.rank())));
    }

    private <T> MessageBody body(
            String title, Leaderboard<T> page, Function<T, String> entry, Optional<String> own, List<String> notes) {
        List<String> lines = new ArrayList<>(List.of("### " + title));
        if (page.places().isEmpty()) {
            lines.add(words.say(table == Table.RATING ? "leaderboard.empty" : "leaderboard." + table.id() + "-empty"));
            return MessageBody.of(String.join("\n", lines));
        }
        page.places()
                .forEach(place -> lines.add(
                        "**" + place.rank() + ".** " + words.direction().isolated(Markup.member(place.member())) + " "
                                + entry.apply(place.entry())));
        lines.add("");
        own.filter(line -> !shared).ifPresent(lines::add);
        List<Button> buttons = new ArrayList<>();
        if (page.pages() > 1) {
            lines.add(Markup.small(
                    words.say("leaderboard.page", Map.of("page", page.page() + 1, "pages", page.pages()))));
            buttons.add(button(RecordsAction.LEADERBOARD, Math.max(0, page.page() - 1), "previous")
                    .withDisabled(page.page() == 0));
            buttons.add(button(RecordsAction.LEADERBOARD, page.page() + 1, "next")
                    .withDisabled(page.page() + 1 == page.pages()));
        }
        notes.forEach(note -> lines.add(Markup.small(note)));
        buttons.add(button(RecordsAction.SHARE_TABLE, page.page(), "share"));
        return shared ? MessageBody.of(String.join("\n", lines)) : MessageBody.of(String.join("\n", lines), buttons);
    }

    private Button button(Named action, int page, String label) {
        return new ButtonId(action, board.code(), List.of(Table.values()).indexOf(table), page)
                .button(ButtonStyle.SECONDARY, label, words);
    }
}
