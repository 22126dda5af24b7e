package tictactoe.text;

import java.util.Map;
import java.util.Objects;

/** The texts of one language, by key. */
public record Words(String code, Map<String, String> texts) {
    public String say(String key) {
        return Objects.requireNonNull(texts.get(key), key);
    }

    /** Fills in {@code {placeholders}} in one pass, so that a value is never read as a template. */
    public String say(String key, Map<String, ?> values) {
        String template = say(key);
        StringBuilder text = new StringBuilder(template.length() + 64);
        int done = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
            int close = template.indexOf('}', open);
            Object value = close < 0 ? null : values.get(template.substring(open + 1, close));
            if (value != null) {
                text.append(template, done, open).append(value);
                done = close + 1;
            }
        }
        return text.append(template, done, template.length()).toString();
    }
}
