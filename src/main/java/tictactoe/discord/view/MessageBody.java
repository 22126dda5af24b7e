package tictactoe.discord.view;

import java.util.List;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Message.MentionType;
import net.dv8tion.jda.api.entities.Message.MessageFlag;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;

/**
 * A message's contents. Discord remembers neither the layout flag nor the mention rules, so each send sets both.
 *
 * @param pinged the only members whom it notifies, if it is a new message
 */
public record MessageBody(List<ContainerChildComponent> parts, List<Long> pinged) {
    /** For a request that carries no message. */
    public static final MessageBody NONE = new MessageBody(List.of());

    /** A mention that is not allowed may show as a bare id. Neither an edit nor an ephemeral message notifies anyone. */
    private static final List<MentionType> EVERY_MEMBER = List.of(MentionType.USER);

    public MessageBody(List<ContainerChildComponent> parts) {
        this(parts, List.of());
    }

    public static MessageBody of(String text) {
        return new MessageBody(List.of(TextDisplay.of(text)));
    }

    public static MessageBody of(String text, List<Button> buttons) {
        return buttons.isEmpty() ? of(text) : new MessageBody(List.of(TextDisplay.of(text), ActionRow.of(buttons)));
    }

    public MessageBody pinging(List<Long> members) {
        return new MessageBody(parts, members);
    }

    public DataObject create() {
        return builder()
                .setAllowedMentions(List.of())
                .mentionUsers(pinged.stream().map(String::valueOf).toList())
                .build()
                .toData();
    }

    public DataObject createEphemeral() {
        DataObject json = builder().setAllowedMentions(EVERY_MEMBER).build().toData();
        return json.put("flags", json.getInt("flags") | MessageFlag.EPHEMERAL.getValue());
    }

    public DataObject edit() {
        return new MessageEditBuilder()
                .useComponentsV2()
                .setComponents(Container.of(parts))
                .setAllowedMentions(EVERY_MEMBER)
                .build()
                .toData();
    }

    private MessageCreateBuilder builder() {
        return new MessageCreateBuilder().useComponentsV2().setComponents(Container.of(parts));
    }
}
