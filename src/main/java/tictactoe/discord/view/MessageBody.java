package tictactoe.discord.view;

import java.util.List;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditData;

/** A message's contents. Discord remembers neither the layout flag nor the mention rules, so each send sets both. */
public record MessageBody(List<ContainerChildComponent> parts) {
    public static MessageBody of(String text) {
        return new MessageBody(List.of(TextDisplay.of(text)));
    }

    public static MessageBody of(String text, List<Button> buttons) {
        return new MessageBody(List.of(TextDisplay.of(text), ActionRow.of(buttons)));
    }

    /** A new message that pings these members and nobody else. */
    public MessageCreateData create(List<Long> pinged) {
        return new MessageCreateBuilder()
                .useComponentsV2()
                .setComponents(Container.of(parts))
                .setAllowedMentions(List.of())
                .mentionUsers(pinged.stream().map(String::valueOf).toList())
                .build();
    }

    public MessageEditData edit() {
        return new MessageEditBuilder()
                .useComponentsV2()
                .setComponents(Container.of(parts))
                .setAllowedMentions(List.of())
                .build();
    }
}
