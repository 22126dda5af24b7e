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
        return parseDuration(text)
                .filter(range::allows)
                .orElseThrow(() -> mustBe("a whole number with a unit (ms, s, m or h), from " + spell(range.min())
                        + " to " + spell(range.max())));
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
        return Optional.of(text)
                .filter(NUMBER.asMatchPredicate())
                .map(Integer::valueOf)
                .filter(number -> min <= number && number <= max);
    }

    private static Optional<Duration> parseDuration(String text) {
        return Optional.of(DURATION.matcher(text.toLowerCase(Locale.ROOT)))
                .filter(Matcher::matches)
                .map(match -> Duration.of(Long.parseLong(match.group(1)), UNITS.get(match.group(2))));
    }
}
