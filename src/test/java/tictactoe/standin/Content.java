package tictactoe.standin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.data.DataObject;

/** What a message holds at one moment. */
record Content(int flags, String plainText, List<DataObject> components, Optional<DataObject> mentionRules) {
    static final Content NONE = new Content(0, "", List.of(), Optional.empty());

    private static final int EPHEMERAL = 1 << 6;
    private static final int COMPONENTS_V2 = 1 << 15;
    private static final int ROW = 1;
    private static final int BUTTON = 2;
    static final int TEXT_MENU = 3;
    static final int MEMBER_MENU = 5;
    private static final int TEXT_DISPLAY = 10;

    static Content created(DataObject body) {
        return placeholder(body).edited(body);
    }

    /** The "thinking" of a deferred reply, which already settles who will see it. */
    static Content placeholder(DataObject body) {
        return new Content(body.getInt("flags", 0) & EPHEMERAL, "", List.of(), Optional.empty());
    }

    /** An edit replaces only the fields that it sends, and cannot change who sees the message. */
    Content edited(DataObject body) {
        var edited = new Content(
                body.getInt("flags", flags) & ~EPHEMERAL | flags & EPHEMERAL,
                body.hasKey("content") ? body.getString("content", "") : plainText,
                body.hasKey("components") ? Json.objects(body, "components") : components,
                body.optObject("allowed_mentions"));
        ApiError.require(edited.isV2() || !isV2(), "the Components V2 flag cannot be taken off");
        ApiError.require(!edited.isV2() || Json.objects(body, "embeds").isEmpty(), "embeds beside Components V2");
        MessageRules.check(edited);
        return edited;
    }

    Content madePrivate() {
        return new Content(flags | EPHEMERAL, plainText, components, mentionRules);
    }

    List<String> allowedMentions() {
        return Pings.of(text(), mentionRules);
    }

    boolean isPrivate() {
        return (flags & EPHEMERAL) != 0;
    }

    boolean isV2() {
        return (flags & COMPONENTS_V2) != 0;
    }

    boolean hasOnlyRows() {
        return components.stream().allMatch(component -> component.getInt("type") == ROW);
    }

    String text() {
        var displays = ofType(TEXT_DISPLAY).map(display -> display.getString("content"));
        return isV2() ? displays.collect(Collectors.joining("\n")) : plainText;
    }

    List<Button> buttons() {
        return ofType(BUTTON).map(Button::of).toList();
    }

    List<DataObject> menus() {
        return Stream.concat(ofType(TEXT_MENU), ofType(MEMBER_MENU)).toList();
    }

    /** Those of buttons. A menu has a row to itself. */
    List<List<Button>> rows() {
        return ofType(ROW)
                .filter(row -> Json.objects(row, "components").stream().allMatch(part -> part.getInt("type") == BUTTON))
                .map(row ->
                        Json.objects(row, "components").stream().map(Button::of).toList())
                .toList();
    }

    Stream<DataObject> everyComponent() {
        return components.stream().flatMap(Content::withDescendants);
    }

    private Stream<DataObject> ofType(int type) {
        return everyComponent().filter(component -> component.getInt("type") == type);
    }

    private static Stream<DataObject> withDescendants(DataObject component) {
        var children = Stream.concat(
                Json.objects(component, "components").stream(), component.optObject("accessory").stream());
        return Stream.concat(Stream.of(component), children.flatMap(Content::withDescendants));
    }
}
