package tictactoe.app;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tictactoe.policy.HostDefaults;
import tictactoe.text.TextFile;

/**
 * A setting as the host wrote it.
 *
 * @param origin where to find it, such as {@code config/bot.toml line 3: difficulty}
 */
record Written(String origin, String text) {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern DURATION = Pattern.compile("(\\d{1,9}) ?(ms|s|m|h)");
    private static final Map<String, ChronoUnit> UNITS =
            Map.of("ms", ChronoUnit.MILLIS, "s", ChronoUnit.SECONDS, "m", ChronoUnit.MINUTES, "h", ChronoUnit.HOURS);

    // Anything longer, or with the punctuation of a URL, may hold a secret.
    private static final Pattern SAFE_TO_QUOTE = Pattern.compile("[^=@/]{0,30}");

    private static final int LONGEST = 4096;

    /** The text of an address or a secret, which nothing else would show to be wrong until it is used. */
    String literal() {
        if (text.length() > LONGEST) {
            throw refused("is longer than " + LONGEST + " characters");
        }
        if (text.contains("${")) {
            throw refused("holds a ${NAME}, which is not expanded; write the value itself");
        }
        return text;
    }

    /** For a value from a file. A comment in a legacy encoding does no harm, but a path would name the wrong file. */
    Written legible() {
        if (text.contains(TextFile.UNREADABLE)) {
            throw refused("has characters in an unknown encoding; save the file as UTF-8");
        }
        return this;
    }

    boolean is(String word) {
        return text.equalsIgnoreCase(word);
    }

    <T> T oneOf(List<T> choices, Function<T, String> name) {
        return choices.stream()
                .filter(choice -> is(name.apply(choice)))
                .findFirst()
                .orElseThrow(() -> mustBe(choices.stream().map(name).collect(Collectors.joining(", ", "one of ", ""))));
    }

    int number(HostDefaults.Range<Integer> range) {
        return numberWithin(range.min(), range.max())
                .orElseThrow(() -> mustBe("a whole number from " + range.min() + " to " + range.max()));
    }

    /** A number, or nothing where the host wrote the given word. */
    OptionalInt numberOr(String word, int min, int max) {
        if (is(word)) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(numberWithin(min, max)
                .orElseThrow(() -> mustBe(word + " or a whole number from " + min + " to " + max)));
    }

    Duration duration(HostDefaults.Range<Duration> range) {
        Matcher written = DURATION.matcher(text.toLowerCase(Locale.ROOT));
        if (written.matches()) {
            Duration time = Duration.of(Long.parseLong(written.group(1)), UNITS.get(written.group(2)));
            if (range.allows(time)) {
                return time;
            }
        }
        throw mustBe(
                "a whole number with a unit (ms, s, m or h), from " + spell(range.min()) + " to " + spell(range.max()));
    }

    /** A time as a host would write it, in the largest unit that leaves no remainder. */
    static String spell(Duration time) {
        if (time.toMillisPart() != 0) {
            return time.toMillis() + "ms";
        }
        if (time.toSecondsPart() != 0) {
            return time.toSeconds() + "s";
        }
        return time.toMinutesPart() != 0 ? time.toMinutes() + "m" : time.toHours() + "h";
    }

    ConfigException mustBe(String expected) {
        String found = SAFE_TO_QUOTE.matcher(text).matches() ? ", not \"" + text + "\"" : "";
        return refused("must be " + expected + found);
    }

    ConfigException refused(String reason) {
        return new ConfigException(origin + " " + reason);
    }

    private Optional<Integer> numberWithin(int min, int max) {
        if (!NUMBER.matcher(text).matches()) {
            return Optional.empty();
        }
        int number = Integer.parseInt(text);
        return min <= number && number <= max ? Optional.of(number) : Optional.empty();
    }
}
