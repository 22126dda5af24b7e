package tictactoe.standin;

import net.dv8tion.jda.api.utils.data.DataObject;

/** A button as a member sees it. A missing label or emoji is empty. */
public record Button(String id, String label, String emoji, Colour colour, boolean disabled) {
    public enum Colour {
        BLUE,
        GREY,
        GREEN,
        RED,
        LINK
    }

    static Button of(DataObject json) {
        return new Button(
                json.getString("custom_id", ""),
                json.getString("label", ""),
                json.optObject("emoji").map(Button::written).orElse(""),
                Colour.values()[json.getInt("style") - 1],
                json.getBoolean("disabled"));
    }

    /** The same button with another id, such as an older version of the bot may have left behind. */
    public Button withId(String otherId) {
        return new Button(otherId, label, emoji, colour, disabled);
    }

    private static String written(DataObject emoji) {
        var name = emoji.getString("name", "");
        return emoji.isNull("id")
                ? name
                : "<%s:%s:%s>".formatted(emoji.getBoolean("animated") ? "a" : "", name, emoji.getString("id"));
    }

    @Override
    public String toString() {
        return (disabled ? "(%s)" : "[%s]").formatted((emoji + " " + label).strip());
    }
}
