package tictactoe.text;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks a language against the English original, and against the room that Discord gives each text. */
record LanguageValidator(Words original) {
    private static final Pattern CHOICE = Pattern.compile("(level|first|table|variant)\\.[a-z0-9]+|language\\.auto");
    private static final Pattern LISTED_IN_HELP = Pattern.compile("help\\.commands|command\\.(?!menu$)[a-z]+");

    /** Options of a menu, which need room for a time as well. */
    private static final Pattern CLOCK = Pattern.compile("panel\\.(usual-)?clock");

    private static final int MENU = 32;
    private static final int BUTTON = 80;
    private static final int DESCRIPTION_OR_CHOICE = 100;
    private static final int MESSAGE = 4000;

    /** Most texts share their message with a board and with other texts. */
    private static final int PART_OF_A_MESSAGE = 300;

    /** What is wrong, beginning with the key. */
    Optional<String> firstFault(Words words) {
        return words.texts().keySet().stream()
                .sorted()
                .flatMap(key -> fault(words, key).map(fault -> TextFile.excerpt(key) + " " + fault).stream())
                .findFirst()
                .or(() -> tooLong(
                                words.say("help.play").length()
                                        + 1
                                        + words.say("help.stored").length(),
                                MESSAGE)
                        .map(fault -> "help.play with help.stored " + fault))
                .or(() -> tooLong(listLength(words), MESSAGE)
                        .map(fault -> "help.commands with the command list " + fault));
    }

    private Optional<String> fault(Words words, String key) {
        if (!original.texts().containsKey(key)) {
            return Optional.of("is not a known key; the keys are those of the bundled en.properties");
        }
        String text = words.say(key);
        if (text.isBlank()) {
            return Optional.of("is empty; remove the line to keep the bundled text");
        }
        Set<String> known = original.placeholders(key);
        return words.placeholders(key).stream()
                .filter(placeholder -> !known.contains(placeholder))
                .findFirst()
                .map(unknown -> "has the unknown placeholder " + TextFile.excerpt(unknown) + "; it takes "
                        + (known.isEmpty() ? "none" : String.join(", ", known)))
                .or(() -> tooLong(text.length(), room(key, words.code())));
    }

    private static Optional<String> tooLong(int length, int room) {
        return length > room
                ? Optional.of("is " + length + " characters long, but there is room for " + room)
                : Optional.empty();
    }

    private static int room(String key, String code) {
        if (key.equals("command.menu")) {
            return MENU;
        }
        if (key.equals("language.name")) {
            return DESCRIPTION_OR_CHOICE - (" (" + code + ")").length();
        }
        if (key.startsWith("engine.")) {
            return DESCRIPTION_OR_CHOICE - (key + ": ").length() + "engine.".length();
        }
        if (key.startsWith("command.") || CHOICE.matcher(key).matches()) {
            return DESCRIPTION_OR_CHOICE;
        }
        if (key.startsWith("button.") || CLOCK.matcher(key).matches()) {
            return BUTTON;
        }
        return key.startsWith("help.") ? MESSAGE : PART_OF_A_MESSAGE;
    }

    /** A listed text's key is as long as the name and markup that stand before its text, so it counts for them. */
    private static int listLength(Words words) {
        return words.texts().keySet().stream()
                .filter(LISTED_IN_HELP.asMatchPredicate())
                .mapToInt(key -> words.say(key).length() + key.length())
                .sum();
    }
}
