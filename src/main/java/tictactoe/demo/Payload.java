package tictactoe.demo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import net.dv8tion.jda.api.components.Component;
import net.dv8tion.jda.api.utils.data.DataObject;
import tictactoe.platform.discord.Input;

/** What would go to Discord, with what Discord's app would add: each text parsed, and the members in a menu of them. */
record Payload(ObjectNode json) {
    static final Payload THINKING = new Payload(Json.object().put("thinking", true));

    static Payload of(DataObject sent) {
        ObjectNode json = Json.read(sent.toJson());
        for (JsonNode part : json.path("components").findParents("content")) {
            addMarkdown((ObjectNode) part);
        }
        if (json.hasNonNull("content")) {
            addMarkdown(json);
        }
        for (JsonNode control : json.findParents("custom_id")) {
            if (listsMembers(control)) {
                ((ObjectNode) control)
                        .set("options", Json.array(Cast.Kind.MEMBER.all().map(Payload::option)));
            }
        }
        return new Payload(json);
    }

    /** Whether a new public message of this would notify the member, by name or by a role. */
    boolean pings(Cast member) {
        return mentions(member, "users")
                || member.roles().stream().anyMatch(role -> role != Cast.STAFF && mentions(role, "roles"));
    }

    /** A press of one of its buttons, or with a value a choice in one of its menus. Empty if it offers no such thing. */
    Optional<Input> click(long message, String customId, Optional<String> value) {
        for (JsonNode control : json.findParents("custom_id")) {
            if (control.path("custom_id").asText().equals(customId) && takes(control, value)) {
                return Optional.of(
                        listsMembers(control)
                                ? new Input.Click(customId, message, Optional.empty(), value.flatMap(Cast::user))
                                : new Input.Click(customId, message, value, Optional.empty()));
            }
        }
        return Optional.empty();
    }

    private static boolean takes(JsonNode control, Optional<String> value) {
        if (control.path("disabled").asBoolean()) {
            return false;
        }
        return value.isPresent()
                ? control.path("options").findValuesAsText("value").contains(value.get())
                : !control.has("options");
    }

    private static JsonNode option(Cast member) {
        return Json.object().put("label", member.title()).put("value", Long.toString(member.snowflake()));
    }

    private boolean mentions(Cast one, String kind) {
        JsonNode allowed = json.path("allowed_mentions");
        return (lists(allowed.path("parse"), kind) || lists(allowed.path(kind), Long.toString(one.snowflake())))
                && json.findValuesAsText("content").stream().anyMatch(text -> text.contains(one.markup()));
    }

    private static boolean lists(JsonNode list, String item) {
        return list.valueStream().anyMatch(listed -> listed.asText().equals(item));
    }

    private static boolean listsMembers(JsonNode control) {
        return control.path("type").asInt() == Component.Type.USER_SELECT.getKey();
    }

    private static void addMarkdown(ObjectNode part) {
        part.set("markdown", Markdown.parse(part.path("content").asText()));
    }
}
