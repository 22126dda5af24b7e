package tictactoe.standin;

import static tictactoe.standin.ApiError.require;

import java.util.HashSet;
import java.util.regex.Pattern;

/** The limits that Discord sets on a message. JDA's builders check only some of them. */
final class MessageRules {
    private static final Pattern ONE_SYMBOL = Pattern.compile("(?=.*\\P{ASCII})\\X|<a?:\\w{2,32}:\\d+>");

    private MessageRules() {}

    static void check(Content content) {
        require(!content.text().isBlank() || !content.components().isEmpty(), "an empty message");
        if (content.isV2()) {
            require(content.plainText().isEmpty(), "content beside Components V2");
            require(content.everyComponent().count() <= 40, "more than 40 components");
            require(content.text().length() <= 4000, "more than 4000 characters");
        } else {
            require(content.hasOnlyRows(), "a layout component without the Components V2 flag");
            require(content.components().size() <= 5, "more than 5 rows");
            require(content.text().length() <= 2000, "more than 2000 characters");
        }
        content.rows()
                .forEach(row -> require(!row.isEmpty() && row.size() <= 5, "a row of " + row.size() + " buttons"));
        var ids = new HashSet<String>();
        for (var menu : content.menus()) {
            require(ids.add(menu.getString("custom_id")), "two menus with one custom_id");
            Json.objects(menu, "options")
                    .forEach(option -> require(
                            option.getString("label").length() <= 100
                                    && option.getString("description", "").length() <= 100,
                            "an option of more than 100 characters"));
        }
        for (var button : content.buttons()) {
            checkFace(button);
            if (button.colour() != Button.Colour.LINK) {
                require(
                        !button.id().isEmpty() && button.id().length() <= 100,
                        "a custom_id must have 1 to 100 characters");
                require(ids.add(button.id()), "two buttons with the custom_id " + button.id());
            }
        }
    }

    private static void checkFace(Button button) {
        require(!button.label().isBlank() || !button.emoji().isEmpty(), "a button with no label and no emoji");
        require(button.label().length() <= 80, "a label of more than 80 characters");
        require(
                button.emoji().isEmpty() || ONE_SYMBOL.matcher(button.emoji()).matches(),
                button.emoji() + " is not one emoji");
    }
}
