package tictactoe.text;

import java.util.List;
import java.util.regex.Pattern;

/** What the slash commands are called in a bot that may have a {@code /help} of its own. */
public record CommandNames(String prefix) {
    public static final CommandNames PLAIN = new CommandNames("");

    /** In the order of the help. The first needs no prefix, and never has one. */
    public static final List<String> ALL = List.of(
            "tictactoe",
            "puzzle",
            "tournament",
            "difficulty",
            "watch",
            "stats",
            "leaderboard",
            "preferences",
            "settings",
            "help");

    private static final Pattern MENTION = Pattern.compile("(?<![\\w/])/(" + String.join("|", ALL) + ")(?![\\w-])");

    public String of(String command) {
        return command.equals(ALL.get(0)) ? command : prefix + command;
    }

    /** The text with each command that it mentions under its name here. */
    String inText(String text) {
        return MENTION.matcher(text).replaceAll(found -> "/" + of(found.group(1)));
    }
}
