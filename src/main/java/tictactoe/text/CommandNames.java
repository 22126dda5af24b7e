package tictactoe.text;

import java.util.Collection;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which commands there are, and what they are called, in a bot that may have a {@code /help} of its own. */
public final class CommandNames {
    /** The command that starts a game. It takes no prefix. */
    public static final String MAIN = "tictactoe";

    static final CommandNames PLAIN = new CommandNames("");

    private static final Pattern MENTION = Pattern.compile("(?<![\\w/])/([a-z]+)(?![\\w-])");
    /** Thai has no full stop, and ends a sentence with a wider space. */
    private static final Pattern SENTENCE = Pattern.compile("(?s).+?(?:[.!?؟।]\\s+|[。！？]|\\s{2,}|\\n|$)");

    private final String prefix;
    private volatile @Nullable Set<String> chosen;

    public CommandNames(String prefix) {
        this.prefix = prefix;
    }

    public String of(String command) {
        return command.equals(MAIN) ? command : prefix + command;
    }

    /** Every command is offered until some are chosen. */
    public boolean offers(String command) {
        Set<String> some = chosen;
        return some == null || some.contains(command);
    }

    /** Adds to those chosen before, since a host may register some everywhere and others on one guild. */
    public synchronized void choose(Collection<String> commands) {
        Set<String> before = chosen;
        chosen = Stream.concat(before == null ? Stream.empty() : before.stream(), commands.stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    /**
     * Gives a text with each command that it mentions under its name here, and with no sentence about one that is not
     * offered. A command is whatever English describes as one.
     */
    UnaryOperator<String> renamingIn(Words english) {
        return text -> text.indexOf('/') < 0 ? text : renamed(offeredIn(text, english), english);
    }

    private String offeredIn(String text, Words english) {
        String rest = SENTENCE.matcher(text)
                .replaceAll(sentence ->
                        offersAllIn(sentence.group(), english) ? Matcher.quoteReplacement(sentence.group()) : "")
                .strip();
        // Discord would refuse an empty message.
        return rest.isEmpty() ? text : rest;
    }

    private boolean offersAllIn(String sentence, Words english) {
        return MENTION.matcher(sentence)
                .results()
                .map(found -> found.group(1))
                .allMatch(name -> offers(name) || !isCommand(name, english));
    }

    private String renamed(String text, Words english) {
        return MENTION.matcher(text)
                .replaceAll(found -> isCommand(found.group(1), english) ? "/" + of(found.group(1)) : found.group());
    }

    private static boolean isCommand(String name, Words english) {
        return english.texts().containsKey("command." + name);
    }
}
