package tictactoe.platform.discord;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.text.Words;

/**
 * All that a button means, as {@code 1:action:subject:turn:argument}. Nothing is stored for a button, so it works
 * for as long as its message exists. The leading number is the version of this format.
 *
 * @param subject the id of what the button is about, usually a match
 */
public record ButtonId(String action, long subject, int turn, int argument) {
    private static final Pattern FORMAT = Pattern.compile("1:([a-z-]+):(\\d{1,19}):(\\d{1,9}):(\\d{1,9})");

    public ButtonId(Named action, long subject, int turn, int argument) {
        this(action.id(), subject, turn, argument);
    }

    public static ButtonId of(Named action, long subject) {
        return new ButtonId(action, subject, 0, 0);
    }

    public static Optional<ButtonId> parse(String text) {
        Matcher parts = FORMAT.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        // Nineteen digits can pass the range of a long, and then read as an id that nothing has.
        long subject = Long.parseUnsignedLong(parts.group(2));
        return Optional.of(new ButtonId(
                parts.group(1), subject, Integer.parseInt(parts.group(3)), Integer.parseInt(parts.group(4))));
    }

    public boolean is(Named other) {
        return action.equals(other.id());
    }

    /** A button labelled after its action. */
    public Button button(ButtonStyle style, Words words) {
        return button(style, action, words);
    }

    public Button button(ButtonStyle style, String label, Words words) {
        return Button.of(style, toString(), words.say("button." + label));
    }

    @Override
    public String toString() {
        return "1:" + action + ":" + subject + ":" + turn + ":" + argument;
    }
}
