package tictactoe.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.text.TextFile;

/**
 * A {@code .env} file, which other programs may share. Each of them has its own syntax, so only a line that begins with
 * one of the bot's names can be a mistake. Nothing is expanded.
 *
 * @param variables by name, in capitals; of two lines for one name the later counts, as in a shell
 * @param warnings about the bot's names in lines that set something else, or nothing
 */
record EnvFile(Map<String, Written> variables, List<String> warnings) {
    static final EnvFile NONE = new EnvFile(Map.of(), List.of());

    private static final int MAX_KIB = 256;
    private static final int MAX_WARNINGS = 20;

    private static final String NAMES =
            "TICTACTOE_[\\w.-]{0,60}|DISCORD_(?:TOKEN_FILE|TOKEN|API_URL)|(?:HTTPS?|NO)_PROXY";
    private static final Pattern OURS = Pattern.compile("(?:" + NAMES + ")|TICTACTOE_.*");
    private static final Pattern BURIED = Pattern.compile("(" + NAMES + ")(?:\\s*+=|\"?:\\s)");

    private static final Pattern LINE = Pattern.compile(
            "(?is)(?:export\\s++|set\\s++|\\$env:)?(?<name>[\\w.-]++)\\s*+(?:(?:=|:(?=\\s|$))(?<value>.*)|(?<rest>.*))");
    private static final Pattern QUOTE = Pattern.compile("\"\"\"|'''|[\"'`]");
    private static final Pattern QUOTED = Pattern.compile("(?s)([\"'`])(.*?)\\1\\s*+(#.*)?");
    private static final Pattern COMMENT = Pattern.compile("(?s)\\s#.*");
    private static final Pattern NOTHING = Pattern.compile("(?s)\\s*+(#.*)?");

    static EnvFile read(Path file) {
        List<String> lines = ConfigFile.text(file, MAX_KIB, "The file " + file)
                .lines()
                .map(String::strip)
                .toList();
        Map<String, Written> variables = new HashMap<>();
        List<String> warnings = new ArrayList<>();
        int quotedUntil = -1;
        for (int index = 0; index < lines.size(); index++) {
            String place = file + " line " + (index + 1) + ": ";
            Matcher line = LINE.matcher(lines.get(index));
            if (index > quotedUntil && line.matches()) {
                String name = TextFile.excerpt(line.group("name")).toUpperCase(Locale.ROOT);
                String value = line.group("value");
                if (OURS.matcher(name).matches()) {
                    if (value != null) {
                        variables.put(name, ours(place + name, value));
                    } else if (!NOTHING.matcher(line.group("rest")).matches()) {
                        // A name alone is no mistake: to Docker it means "as in the real environment".
                        throw new ConfigException(place + name + " must be NAME=value");
                    }
                    continue;
                }
                if (value != null) {
                    variables.put(name, new Written(place + name, Environment.unquote(value)));
                    quotedUntil = lastLineOf(value.strip(), lines, index);
                }
            }
            Matcher buried =
                    BURIED.matcher(COMMENT.matcher(" " + lines.get(index)).replaceFirst(""));
            if (warnings.size() < MAX_WARNINGS && buried.find()) {
                warnings.add(place + buried.group(1) + " is passed over; write " + buried.group(1)
                        + "=value at the start of a line, outside any other value's quotes");
            }
        }
        return new EnvFile(variables, warnings);
    }

    private static Written ours(String origin, String written) {
        String text = written.strip();
        if (QUOTE.matcher(text).lookingAt()) {
            Matcher quoted = QUOTED.matcher(text);
            if (!quoted.matches()) {
                throw new ConfigException(origin + " must end with the quote that it starts with, on the same line");
            }
            text = quoted.group(2);
        } else {
            text = COMMENT.matcher(written).replaceFirst("");
        }
        return new Written(origin, text.strip()).legible();
    }

    /** Another program's value, such as a private key, goes on to a later line if the next such quote ends that line. */
    private static int lastLineOf(String value, List<String> lines, int first) {
        Matcher opening = QUOTE.matcher(value);
        if (!opening.lookingAt() || value.indexOf(opening.group(), opening.end()) >= 0) {
            return first;
        }
        Pattern quote = Pattern.compile("(?<!\\\\)" + opening.group());
        for (int index = first + 1; index < lines.size(); index++) {
            String[] parts = quote.split(lines.get(index), 2);
            if (parts.length == 2) {
                return NOTHING.matcher(parts[1]).matches() && !parts[0].startsWith("#") ? index : first;
            }
        }
        return first;
    }
}
