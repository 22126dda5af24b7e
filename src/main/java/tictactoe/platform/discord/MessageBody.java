package tictactoe.platform.discord;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.components.utils.ComponentSerializer;
import net.dv8tion.jda.api.entities.Message.MessageFlag;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.apache.commons.lang3.StringUtils;

/**
 * A message's contents. Discord remembers neither the layout flag nor the mention rules, so each send sets both.
 *
 * @param pinged the only members whom it notifies, if it is a new message
 * @param pingedRole the only role that it notifies, likewise
 * @param named the only members whose mentions an edit or a private message allows, if not everyone's. In a thread,
 *     an allowed mention adds its member; elsewhere, one that is not allowed may show as a bare id.
 */
public record MessageBody(
        List<ContainerChildComponent> parts,
        List<Long> pinged,
        Optional<Long> pingedRole,
        Optional<List<Long>> named,
        Optional<Accent> accent)
        implements Draft {
    /** For a request that carries no message. */
    public static final MessageBody NONE = new MessageBody(List.of());

    private static final int PLAIN_ROWS = 5;
    private static final int PLAIN_LENGTH = 2000;
    private static final Pattern MENTION = Pattern.compile("<@(\\d+)>");

    public MessageBody(List<ContainerChildComponent> parts) {
        this(parts, List.of(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    public static MessageBody of(String text) {
        return new MessageBody(List.of(TextDisplay.of(text)));
    }

    public static MessageBody of(String text, List<Button> buttons) {
        return ofRows(text, Rows.of(buttons));
    }

    /** All its words are one component, since a message has room for 40 and the cells of 5x5 take 30. */
    public static MessageBody ofRows(String text, List<ActionRow> rows) {
        return new MessageBody(Stream.<ContainerChildComponent>concat(Stream.of(TextDisplay.of(text)), rows.stream())
                .toList());
    }

    @Override
    public MessageBody draw() {
        return this;
    }

    public MessageBody pinging(List<Long> members) {
        return new MessageBody(parts, members, Optional.empty(), named, accent);
    }

    public MessageBody pingingRole(long role) {
        return new MessageBody(parts, List.of(), Optional.of(role), named, accent);
    }

    public MessageBody naming(List<Long> members) {
        return new MessageBody(parts, pinged, pingedRole, Optional.of(members), accent);
    }

    public MessageBody accented(Accent colour) {
        return new MessageBody(parts, pinged, pingedRole, named, Optional.of(colour));
    }

    /** The same with a line of text on top. */
    public MessageBody under(String line) {
        return new MessageBody(
                Stream.concat(Stream.of(TextDisplay.of(line)), parts.stream()).toList(),
                pinged,
                pingedRole,
                named,
                accent);
    }

    /** Whether {@link #create} has to leave some of it out. */
    public boolean isCutWhenNew() {
        return pings() && (rows().size() > PLAIN_ROWS || text().length() > PLAIN_LENGTH);
    }

    /** Whether an edit would show a member by name whom the new message does not. */
    public boolean namesUnpinged() {
        return MENTION.matcher(text())
                .results()
                .map(mention -> Long.valueOf(mention.group(1)))
                .anyMatch(member -> !pinged.contains(member)
                        && named.map(some -> some.contains(member)).orElse(true));
    }

    /** A ping in a laid-out message reaches a phone with no text, so whatever pings is plain. An edit lays it out. */
    public DataObject create() {
        if (!pings()) {
            return laidOut(0, only(pinged));
        }
        DataArray rows = DataArray.empty();
        rows().stream().limit(PLAIN_ROWS).forEach(row -> rows.add(new ComponentSerializer().serialize(row)));
        return DataObject.empty()
                .put("flags", 0)
                .put("content", StringUtils.truncate(text(), PLAIN_LENGTH))
                .put("components", rows)
                .put("allowed_mentions", pingedRole.isPresent() ? onlyRole(pingedRole.get()) : only(pinged));
    }

    public DataObject createEphemeral() {
        return laidOut(MessageFlag.EPHEMERAL.getValue(), silentMentions());
    }

    public DataObject edit() {
        return laidOut(0, silentMentions()).putNull("content").put("embeds", List.of());
    }

    /** Neither an edit nor an ephemeral message notifies anyone. */
    private Map<String, ?> silentMentions() {
        return named.isPresent() ? only(named.get()) : Map.of("parse", List.of("users"));
    }

    private static Map<String, ?> only(List<Long> members) {
        return Map.of(
                "parse",
                List.of(),
                "users",
                members.stream().map(String::valueOf).toList());
    }

    private static Map<String, ?> onlyRole(long role) {
        return Map.of("parse", List.of(), "roles", List.of(Long.toString(role)));
    }

    private boolean pings() {
        return !pinged.isEmpty() || pingedRole.isPresent();
    }

    private String text() {
        return parts.stream()
                .filter(TextDisplay.class::isInstance)
                .map(part -> ((TextDisplay) part).getContent())
                .collect(Collectors.joining("\n"));
    }

    private List<ContainerChildComponent> rows() {
        return parts.stream().filter(ActionRow.class::isInstance).toList();
    }

    /** JDA's builders would walk the components several times, to check limits that Discord checks anyway. */
    private DataObject laidOut(int flags, Map<String, ?> mentions) {
        Container container =
                Container.of(parts).withAccentColor(accent.map(Accent::rgb).orElse(null));
        return DataObject.empty()
                .put("flags", flags | MessageFlag.IS_COMPONENTS_V2.getValue())
                .put("components", DataArray.empty().add(new ComponentSerializer().serialize(container)))
                .put("allowed_mentions", mentions);
    }
}
