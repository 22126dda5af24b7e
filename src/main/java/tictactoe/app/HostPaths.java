package tictactoe.app;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.text.TextFile;

/** Reads a path that no shell has seen. Taken to the letter, a slip would name a new, empty database. */
final class HostPaths {
    private static final int LONGEST = 1024;

    /** The last few come along with a path that is copied from a file's properties in Windows. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E]");

    private static final Pattern VARIABLE = Pattern.compile("\\$\\{[^}]*}?|\\$\\(|(?<![^/])\\$[A-Z_]{2,}|^%\\w{3,}%");
    private static final Pattern HOME = Pattern.compile("~(?=[/\\\\]|$)");
    private static final Pattern OTHERS_HOME = Pattern.compile("~[\\w.-]+[/\\\\]");

    private HostPaths() {}

    static Path of(Written value) {
        return Path.of(expanded(value));
    }

    /** The text, with the home folder in place of a leading {@code ~}. */
    static String expanded(Written value) {
        String text = value.text();
        if (text.length() > LONGEST) {
            throw value.refused("is too long for a path");
        }
        if (CONTROL.matcher(text).find()) {
            throw value.refused(
                    "has a control character in its path; in TOML, put a value with backslashes in 'single quotes'");
        }
        Matcher variable = VARIABLE.matcher(text);
        if (variable.find()) {
            throw value.refused(
                    "holds " + TextFile.excerpt(variable.group()) + ", which is not expanded; write the path itself");
        }
        if (OTHERS_HOME.matcher(text).lookingAt()) {
            throw value.refused("names another user's home folder with ~; write the whole path");
        }
        try {
            Path literal = Path.of(text);
            if (!HOME.matcher(text).lookingAt()) {
                return text;
            }
            if (Files.isRegularFile(literal)) {
                throw value.refused("means the home folder by ~, but its file is in a folder named ~ here;"
                        + " move what is there, or write ./~ to go on using it");
            }
            return home() + text.substring(1);
        } catch (InvalidPathException e) {
            throw value.refused("is not a valid path");
        }
    }

    /** As a shell has it. Java's own property ignores the variable. */
    static String home() {
        return Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    }
}
