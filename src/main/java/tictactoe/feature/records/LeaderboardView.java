package tictactoe.feature.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Table;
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

    MessageBody body(Leaderboard.Query query) {
        Table.Page worded = table.page(board, query, words);
        Leaderboard<String> page = worded.places();
        List<String> lines = new ArrayList<>(List.of("### " + worded.title()));
        if (page.places().isEmpty()) {
            lines.add(worded.ifEmpty());
            return MessageBody.of(String.join("\n", lines));
        }
        page.places()
                .forEach(place -> lines.add("**" + place.rank() + ".** "
                        + words.direction().isolated(Markup.member(place.member())) + " " + place.entry()));
        lines.add("");
        if (!shared) {
            worded.own().ifPresent(lines::add);
        }
        List<Button> buttons = new ArrayList<>();
        if (page.pages() > 1) {
            lines.add(Markup.small(
                    words.say("leaderboard.page", Map.of("page", page.page() + 1, "pages", page.pages()))));
            buttons.add(button(RecordsAction.LEADERBOARD, Math.max(0, page.page() - 1), "previous")
                    .withDisabled(page.page() == 0));
            buttons.add(button(RecordsAction.LEADERBOARD, page.page() + 1, "next")
                    .withDisabled(page.page() + 1 == page.pages()));
        }
        worded.notes().forEach(note -> lines.add(Markup.small(note)));
        buttons.add(button(RecordsAction.SHARE_TABLE, page.page(), "share"));
        return shared ? MessageBody.of(String.join("\n", lines)) : MessageBody.of(String.join("\n", lines), buttons);
    }

    private Button button(Named action, int page, String label) {
        return new ButtonId(action, board.code(), table.code(), page).button(ButtonStyle.SECONDARY, label, words);
    }
}
