package tictactoe.feature.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.selections.SelectOption;
import tictactoe.common.Named;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Table;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Rows;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** One page of a table, on one board. */
record LeaderboardView(Table table, Variant board, Table.Page worded, Words words) {
    static LeaderboardView of(Table table, Variant board, Leaderboard.Query query, Words words) {
        return new LeaderboardView(table, board, table.page(board, query, words), words);
    }

    boolean hasMembers() {
        return !worded.places().places().isEmpty();
    }

    /** For the channel, and so with no buttons and nothing about the caller. */
    MessageBody shared() {
        return MessageBody.of(text(Optional.empty()));
    }

    MessageBody forCaller(List<Table> tables) {
        List<ActionRow> rows = new ArrayList<>();
        rows.add(Rows.menu(
                id(RecordsAction.PICK_TABLE, 0),
                tables.stream().map(each -> SelectOption.of(words.say("table." + each.id()), each.id())),
                table.id()));
        if (table.isByBoard()) {
            rows.add(Rows.menu(
                    id(RecordsAction.PICK_TABLE_BOARD, 0),
                    Stream.of(Variant.values())
                            .map(each -> SelectOption.of(new GameText(words, each).name(), each.id())),
                    board.id()));
        }
        if (hasMembers()) {
            rows.addAll(Rows.of(buttons()));
        }
        return MessageBody.ofRows(text(worded.own()), rows);
    }

    private String text(Optional<String> own) {
        String title = "### " + worded.title();
        if (!hasMembers()) {
            return title + "\n" + worded.ifEmpty();
        }
        Leaderboard<String> page = worded.places();
        List<String> lines = new ArrayList<>(List.of(title));
        page.places()
                .forEach(place -> lines.add(words.direction().line("**" + place.rank() + ".** ")
                        + words.direction().isolated(Markup.member(place.member())) + " " + place.entry()));
        lines.add("");
        own.ifPresent(lines::add);
        if (page.pages() > 1) {
            lines.add(Markup.small(
                    words.say("leaderboard.page", Map.of("page", page.page() + 1, "pages", page.pages()))));
        }
        worded.notes().forEach(note -> lines.add(Markup.small(note)));
        return String.join("\n", lines);
    }

    private List<Button> buttons() {
        Leaderboard<String> page = worded.places();
        Button share = button(RecordsAction.SHARE_TABLE, page.page(), "share");
        if (page.pages() == 1) {
            return List.of(share);
        }
        return List.of(
                button(RecordsAction.LEADERBOARD, Math.max(0, page.page() - 1), "previous")
                        .withDisabled(page.page() == 0),
                button(RecordsAction.LEADERBOARD, page.page() + 1, "next")
                        .withDisabled(page.page() + 1 == page.pages()),
                share);
    }

    private Button button(Named action, int page, String label) {
        return id(action, page).button(ButtonStyle.SECONDARY, label, words);
    }

    private ButtonId id(Named action, int page) {
        return new ButtonId(action, board.code(), table.code(), page);
    }
}
