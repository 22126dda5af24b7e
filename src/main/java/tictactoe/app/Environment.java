package tictactoe.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.text.TextFile;

/** The real environment, and below it a {@code .env} file. */
final class Environment {
    // Kubernetes and Docker links describe a service named "tictactoe" or "tictactoe-db" in variables like these.
    private static final Pattern LINK_NAME =
            Pattern.compile("TICTACTOE_(\\w+_)?(SERVICE_\\w+|PORT_\\d+_\\w+|ENV_\\w+|NAME)");
    private static final Pattern LINK_ADDRESS = Pattern.compile("(tcp|udp|sctp)://.*");
    private static final Pattern QUOTED = Pattern.compile("^([\"'])(.*)\\1(\\s++#.*)?$");
    private static final Pattern COMMENT = Pattern.compile("\\s#\\s.*");

    /** Any machine may set these for another purpose. */
    private static final Set<Setting> COMMON_NAMES =
            Set.of(Setting.LANGUAGE, Setting.LOG_LEVEL, Setting.HTTP_PORT, Setting.HTTP_ADDRESS);

    private static final List<String> OTHER_BOTS_TOKENS = List.of("TOKEN", "BOT_TOKEN", "DISCORD_BOT_TOKEN");

    private final Map<String, Written> real = new HashMap<>();
    private final EnvFile written;

    private final Optional<Path> file;
    private final List<String> misplaced;

    /**
     * Reads the file if it is there. A folder of that name is a Python environment.
     *
     * @throws ConfigException at the file's first mistake
     */
    Environment(Map<String, String> variables, Path envFile) {
        variables.forEach((name, text) -> real.put(name, new Written(TextFile.excerpt(name), unquote(text))));
        file = Files.exists(envFile) && !Files.isDirectory(envFile) ? Optional.of(envFile) : Optional.empty();
        written = file.map(EnvFile::read).orElse(EnvFile.NONE);
        misplaced = Misplaced.envFiles(envFile);
    }

    /** The {@code .env} file, if one was read. */
    Optional<Path> file() {
        return file;
    }

    Optional<Written> get(String name) {
        return firstSet(name).stream().findFirst();
    }

    /** For names that stand in for each other: those that the real environment sets, or else those that the file does. */
    List<Written> firstSet(String... names) {
        for (Map<String, Written> layer : layers()) {
            List<Written> values = Stream.of(names)
                    .filter(layer::containsKey)
                    .map(layer::get)
                    .filter(Environment::isSet)
                    .toList();
            if (!values.isEmpty()) {
                return values;
            }
        }
        return List.of();
    }

    Map<Setting, Written> settings() {
        Map<Setting, Written> values = new EnumMap<>(Setting.class);
        for (Map<String, Written> layer : layers()) {
            new TreeMap<>(layer).forEach((name, value) -> {
                if (isSet(value) && isForTheBot(name.toUpperCase(Locale.ROOT), value)) {
                    Setting setting = Setting.ofVariable(name).orElseThrow(() -> value.refused(whyUnknown(name)));
                    values.putIfAbsent(setting, value);
                }
            });
        }
        return values;
    }

    /** Whether the real environment sets it, and not just the file. */
    boolean isReal(String name) {
        return real.containsKey(name) && isSet(real.get(name));
    }

    /** What looks meant for the bot, but is passed over. No value is quoted. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>(misplaced);
        warnings.addAll(written.warnings());
        warnings.addAll(misnamed(real, COMMON_NAMES));
        warnings.addAll(misnamed(written.variables(), Set.of()));
        return warnings;
    }

    /** Windows' {@code set} and Docker's {@code --env-file} keep the quotes and comments that a shell would remove. */
    static String unquote(String text) {
        Matcher quoted = QUOTED.matcher(text.strip());
        return (quoted.matches() ? quoted.group(2) : COMMENT.matcher(text).replaceFirst("")).strip();
    }

    /** The strongest first. */
    private List<Map<String, Written>> layers() {
        return List.of(real, written.variables());
    }

    private List<String> misnamed(Map<String, Written> layer, Set<Setting> ignored) {
        List<String> warnings = new ArrayList<>();
        new TreeMap<>(layer).forEach((name, value) -> {
            Optional<String> meant = meant(name, ignored);
            if (meant.isPresent() && isSet(value) && get(meant.get()).isEmpty()) {
                warnings.add(value.origin() + " is passed over; if it is meant for this bot, write " + meant.get());
            }
        });
        return warnings;
    }

    /** The bot's name for another variable. {@link HostFiles} deals with {@code DATABASE_URL}. */
    private Optional<String> meant(String name, Set<Setting> ignored) {
        if (OTHER_BOTS_TOKENS.contains(name) && get("DISCORD_TOKEN_FILE").isEmpty()) {
            return Optional.of("DISCORD_TOKEN");
        }
        if (name.toUpperCase(Locale.ROOT).startsWith(Setting.VARIABLE_PREFIX)
                || name.equals(Setting.DATABASE_URL.name())) {
            return Optional.empty();
        }
        String bare = name.replaceAll("[.-]", "_").replaceFirst("^TIC_?TAC_?TOE_", "");
        return Setting.ofVariable(Setting.VARIABLE_PREFIX + bare)
                .filter(setting -> !ignored.contains(setting))
                .map(Setting::variable);
    }

    /** An empty variable counts as unset, since that is how Compose passes on one that the host left out. */
    private static boolean isSet(Written variable) {
        return !variable.text().isEmpty();
    }

    private static boolean isForTheBot(String name, Written variable) {
        boolean isLink = LINK_NAME.matcher(name).matches()
                || (name.endsWith("_PORT")
                        && LINK_ADDRESS.matcher(variable.text()).matches());
        return name.startsWith(Setting.VARIABLE_PREFIX) && !isLink;
    }

    private static String whyUnknown(String name) {
        return "is not a setting; "
                + (name.contains("TOKEN") ? "did you mean DISCORD_TOKEN?" : Setting.adviceFor(name, Setting::variable));
    }
}
