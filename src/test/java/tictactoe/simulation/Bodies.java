package tictactoe.simulation;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.components.utils.ComponentSerializer;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.MessageBody;

/** What a member can read and press in a message. */
final class Bodies {
    private Bodies() {}

    static boolean same(MessageBody one, MessageBody other) {
        return json(one).equals(json(other));
    }

    static String text(MessageBody body) {
        return body.parts().stream()
                .filter(TextDisplay.class::isInstance)
                .map(part -> ((TextDisplay) part).getContent())
                .collect(Collectors.joining("\n"));
    }

    static List<ButtonId> buttons(MessageBody body) {
        return body.parts().stream()
                .filter(ActionRow.class::isInstance)
                .flatMap(row -> ((ActionRow) row).getButtons().stream())
                .filter(button -> !button.isDisabled())
                .flatMap(button -> ButtonId.parse(button.getCustomId()).stream())
                .toList();
    }

    private static Map<String, Object> json(MessageBody body) {
        return new ComponentSerializer().serialize(Container.of(body.parts())).toMap();
    }
}
