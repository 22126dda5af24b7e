package tictactoe.text;

import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** What the slash commands are called in a bot that may have a {@code /help} of its own. */
public record CommandNames(String prefix) {
    public static final CommandNames PLAIN = new CommandNames("");

    private static final String NEVER_PREFIXED = "tictactoe";
    private static final Pattern MENTION = Pattern.compile("(?<![\\w/])/([a-z]+)(?![\\w-])");

    public String of(String command) {
        return command.equals(NEVER_PREFIXED) ? command : prefix + command;
    }

    /** Gives a text with each command that it mentions under its name here. A command is whatever English describes as one. */
    UnaryOperator<String> renamingIn(Words english) {
        return text -> MENTION.matcher(text)
                .replaceAll(found -> english.texts().containsKey("command." + found.group(1))
                        ? "/" + of(found.group(1))
                        : found.group());
    }
}
