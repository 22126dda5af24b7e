package tictactoe.app;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.text.TextFile;

/** Reads the bot's variables from a {@code .env} file, which other programs may share. Nothing is expanded. */
final class EnvFile {
    private static final Pattern OURS =
            Pattern.compile("TICTACTOE_.*|DISCORD_(TOKEN|TOKEN_FILE|API_URL)|(HTTPS?|NO)_PROXY");
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?is)(?:export\\s+|set\\s+|\\$env:)?([\\w.-]+)\\s*(?:=|:(?=\\s))(.*)");

    /** To Docker, a name alone means "as in the real environment". */
    private static final Pattern NOTHING = Pattern.compile("(?s)|#.*|(export\\s+)?\\w+");

    private static final Pattern QUOTED = Pattern.compile("(?s)([\"'])(.*?)\\1\\s*(#.*)?");
    private static final Pattern COMMENT = Pattern.compile("(?s)\\s#.*");

    private EnvFile() {}

    /** By name, in capitals. Of two lines for one name the later counts, as in a shell. */
    static Map<String, Written> read(Path file) {
        List<String> lines =
                ConfigFile.text(file, "The file").lines().map(String::strip).toList();
        Map<String, Written> variables = new HashMap<>();
        int next = 0;
        while (next < lines.size()) {
            String line = lines.get(next++);
            String place = file + " line " + next;
            Matcher assignment = ASSIGNMENT.matcher(line);
            if (assignment.matches()) {
                String name = assignment.group(1).toUpperCase(Locale.ROOT);
                if (OURS.matcher(name).matches()) {
                    variables.put(name, value(place + ": " + name, assignment.group(2)));
                } else {
                    next = lineAfter(assignment.group(2).strip(), lines, next, place);
                }
            } else if (!NOTHING.matcher(line).matches()) {
                throw new ConfigException(place + " must be NAME=value, or a comment that starts with #");
            }
        }
        return variables;
    }

    private static Written value(String origin, String written) {
        String text = written.strip();
        if (text.startsWith("\"") || text.startsWith("'")) {
            Matcher quoted = QUOTED.matcher(text);
            if (!quoted.matches()) {
                throw new ConfigException(origin + " must end with the quote that it starts with, on the same line");
            }
            text = quoted.group(2);
        } else {
            text = COMMENT.matcher(written).replaceFirst("");
        }
        if (text.contains(TextFile.UNREADABLE)) {
            throw new ConfigException(origin + " has characters in an unknown encoding; save the file as UTF-8");
        }
        return new Written(origin, text.strip());
    }

    /** Another program's value, such as a private key, may go on in quotes over many lines. */
    private static int lineAfter(String value, List<String> lines, int next, String place) {
        if (!value.matches("(?s)\"[^\"]*|'[^']*")) {
            return next;
        }
        Pattern quote = Pattern.compile("(?<!\\\\)" + value.charAt(0));
        for (int index = next; index < lines.size(); index++) {
            String[] parts = quote.split(lines.get(index), 2);
            if (parts.length == 2) {
                if (parts[1].matches("\\s*(#.*)?")) {
                    return index + 1;
                }
                break;
            }
        }
        throw new ConfigException(place + " opens a quote that is not closed");
    }
}
