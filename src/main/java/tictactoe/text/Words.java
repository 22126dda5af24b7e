package tictactoe.text;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The texts of one language, by key.
 *
 * @param rewriting is applied to a text each time that it is said
 */
public record Words(String code, Direction direction, Map<String, String> texts, UnaryOperator<String> rewriting) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{[^{}]*}");

    private static final Pattern QUOTED = Pattern.compile("^(?:\"([^\"]*)\"|'([^']*)'|“([^“”]*)”)$");

    public Words {
        texts = Map.copyOf(texts);
    }

    Words(String code, Map<String, String> texts) {
        this(code, Direction.of(code), texts, UnaryOperator.identity());
    }

    /** Reads the content of a properties file. */
    static Words parse(String code, String content) {
        Properties texts = new Properties();
        try {
            texts.load(new StringReader(content));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Words(
                code,
                texts.stringPropertyNames().stream()
                        .collect(Collectors.toMap(key -> key, key -> unquoted(texts.getProperty(key)))));
    }

    /** Hosts quote a text as they do in bot.toml, but this format would keep the quotes. */
    private static String unquoted(String text) {
        String bare = text.strip();
        return !bare.isEmpty() && "\"'“".indexOf(bare.charAt(0)) >= 0
                ? QUOTED.matcher(bare).replaceFirst("$1$2$3").strip()
                : bare;
    }

    public String say(String key) {
        return rewriting.apply(Objects.requireNonNull(texts.get(key), key));
    }

    /** The key for one case, such as {@code end.draw.vanishing}, where there is such a text, and else the general one. */
    String keyFor(String general, String particular) {
        return texts.containsKey(general + "." + particular) ? general + "." + particular : general;
    }

    /** Fills in {@code {placeholders}} in one pass, so that a value is never read as a template. */
    public String say(String key, Map<String, ?> values) {
        String template = direction.keepingScores(say(key));
        StringBuilder text = new StringBuilder(template.length() + 64);
        int done = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
            int close = template.indexOf('}', open);
            Object value = close < 0 ? null : values.get(template.substring(open + 1, close));
            if (value != null) {
                text.append(template, done, open).append(direction.isolated(value.toString()));
                done = close + 1;
            }
        }
        return text.append(template, done, template.length()).toString();
    }

    /** These texts, and the other language's for the keys that they lack. */
    Words over(Words fallback) {
        Map<String, String> all = new HashMap<>(fallback.texts);
        all.putAll(texts);
        return new Words(code, all);
    }

    /** The placeholders of a text, with their braces. */
    Set<String> placeholders(String key) {
        return PLACEHOLDER
                .matcher(say(key))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** In the largest unit that is exact. */
    public String duration(Duration time) {
        long seconds = time.toSeconds();
        if (seconds == 0 || seconds % 60 != 0) {
            return say("settings.seconds", Map.of("seconds", seconds));
        }
        return seconds % 3600 == 0
                ? say("time.hours", Map.of("hours", time.toHours()))
                : say("time.minutes", Map.of("minutes", time.toMinutes()));
    }

    Words rewritten(UnaryOperator<String> change) {
        return new Words(code, direction, texts, change);
    }
}
