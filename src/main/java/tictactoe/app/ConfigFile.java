package tictactoe.app;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;
import tictactoe.common.Named;
import tictactoe.text.TextFile;

/** Reads settings from a TOML file. */
final class ConfigFile {
    private static final int MAX_KIB = 64;
    private static final Pattern KEY = Pattern.compile("^\\s*+([\\w-]++)\\s*+[=:]");

    private ConfigFile() {}

    static Map<Setting, Written> read(Path file) {
        String text = text(file, MAX_KIB, "The configuration file " + file);
        TomlParseResult toml = Toml.parse(text);
        if (toml.hasErrors()) {
            throw syntaxError(file, text, toml.errors().get(0));
        }
        Map<Setting, Written> values = new EnumMap<>(Setting.class);
        for (String key : toml.keySet()) {
            int line = requireNonNull(toml.inputPositionOf(List.of(key))).line();
            Written value = value(
                    file + " line " + line + ": " + TextFile.excerpt(key), requireNonNull(toml.get(List.of(key))));
            Setting setting = Named.find(Setting.class, key).orElseThrow(() -> value.refused(whyUnknown(key)));
            if (values.put(setting, value) != null) {
                throw value.refused("is set twice");
            }
        }
        return values;
    }

    /** Text copied from a web page comes with no-break spaces, which become plain ones. */
    static String text(Path file, int maxKib, String name) {
        return TextFile.read(file, maxKib, reason -> new ConfigException(name + " " + reason))
                .replace('\u00A0', ' ');
    }

    /** Every value becomes text, so that {@code 25} and {@code "25"} mean what 25 means in the environment. */
    private static Written value(String origin, Object toml) {
        if (toml instanceof TomlTable) {
            throw new ConfigException(origin + " is a section, but settings go at the top level, under no heading");
        }
        String text = toml instanceof TomlArray array
                ? array.toList().stream().map(String::valueOf).collect(Collectors.joining(","))
                : toml.toString();
        return new Written(origin, text.strip()).legible();
    }

    private static String whyUnknown(String key) {
        String name = key.toLowerCase(Locale.ROOT).replace('_', '-');
        if (name.contains("token")) {
            return "does not belong in a file that may be shared; set DISCORD_TOKEN or DISCORD_TOKEN_FILE instead";
        }
        if (name.endsWith("api-url")) {
            return "is read only from the environment; set DISCORD_API_URL instead";
        }
        return "is not a setting; " + Setting.adviceFor(TextFile.excerpt(key), Setting::id);
    }

    // The parser's own message quotes the text that it stumbled on, which may be a token or a password.
    private static ConfigException syntaxError(Path file, String text, TomlParseError error) {
        int line = error.position().line();
        String source = text.lines().skip(line - 1L).findFirst().orElse("");
        String key = KEY.matcher(source)
                .results()
                .map(match -> TextFile.excerpt(match.group(1)))
                .findFirst()
                .orElse("this");
        return new ConfigException(file + " line " + line + ": " + key + " " + whyInvalid(source, error));
    }

    private static String whyInvalid(String source, TomlParseError error) {
        if (String.valueOf(error.getMessage()).contains("previously defined")) {
            return "is set twice";
        }
        if (source.contains("\\")) {
            return "is not valid TOML; put a value with backslashes in 'single quotes'";
        }
        return "is not valid TOML at column " + error.position().column()
                + "; write key = \"value\", with straight quotes";
    }
}
