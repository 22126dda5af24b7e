package tictactoe.platform.discord;

import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;

/** Buttons and menus, laid out for a phone. */
public final class Rows {
    /** A phone would wrap a fourth button with words, and leave it alone on its line. */
    private static final int MOST_IN_A_ROW = 3;

    private Rows() {}

    /** One row, or two that are as even as they can be. */
    public static List<ActionRow> of(List<Button> buttons) {
        if (buttons.size() <= MOST_IN_A_ROW) {
            return buttons.isEmpty() ? List.of() : List.of(ActionRow.of(buttons));
        }
        int half = buttons.size() / 2;
        return List.of(ActionRow.of(buttons.subList(0, half)), ActionRow.of(buttons.subList(half, buttons.size())));
    }

    /** A menu that shows the option with the chosen value. */
    public static ActionRow menu(ButtonId id, Stream<SelectOption> options, String chosen) {
        return ActionRow.of(StringSelectMenu.create(id.toString())
                .addOptions(options.map(
                                option -> option.withDefault(option.getValue().equals(chosen)))
                        .toList())
                .build());
    }
}
