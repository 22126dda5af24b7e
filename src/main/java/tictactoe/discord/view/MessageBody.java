package tictactoe.discord.view;

import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.components.utils.ComponentSerializer;
import net.dv8tion.jda.api.entities.Message.MessageFlag;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * A message's contents. Discord remembers neither the layout flag nor the mention rules, so each send sets both.
 *
 * @param pinged the only members whom it notifies, if it is a new message
 */
public record MessageBody(List<ContainerChildComponent> parts, List<Long> pinged) {
    /** For a request that carries no message. */
    public static final MessageBody NONE = new MessageBody(List.of());

    /** A mention that is not allowed may show as a bare id. Neither an edit nor an ephemeral message notifies anyone. */
    private static final Map<String, ?> EVERY_MEMBER = Map.of("parse", List.of("users"));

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
        return json(
                0,
                Map.of(
                        "parse",
                        List.of(),
                        "users",
                        pinged.stream().map(String::valueOf).toList()));
    }

    public DataObject createEphemeral() {
        return json(MessageFlag.EPHEMERAL.getValue(), EVERY_MEMBER);
    }

    public DataObject edit() {
        return json(0, EVERY_MEMBER);
    }

    /** JDA's builders would walk the components several times, to check limits that Discord checks anyway. */
    private DataObject json(int flags, Map<String, ?> mentions) {
        return DataObject.empty()
                .put("flags", flags | MessageFlag.IS_COMPONENTS_V2.getValue())
                .put("components", DataArray.empty().add(new ComponentSerializer().serialize(Container.of(parts))))
                .put("allowed_mentions", mentions);
    }
}
