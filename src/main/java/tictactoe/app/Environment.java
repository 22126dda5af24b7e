package tictactoe.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The real environment, and below it a {@code .env} file. */
final class Environment {
    // Kubernetes and Docker links describe a service named "tictactoe" or "tictactoe-db" in variables like these.
    private static final Pattern LINK_NAME =
            Pattern.compile("TICTACTOE_(\\w+_)?(SERVICE_\\w+|PORT_\\d+_\\w+|ENV_\\w+|NAME)");
    private static final Pattern LINK_ADDRESS = Pattern.compile("(tcp|udp|sctp)://.*");
    private static final Pattern QUOTED = Pattern.compile("^([\"'])(.*)\\1$");

    /** The real variables, then the file's. */
    private final List<Map<String, Written>> layers;

    private final Optional<Path> file;

    private Environment(Map<String, String> variables, Optional<Path> file) {
        Map<String, Written> real = new HashMap<>();
        variables.forEach((name, text) -> real.put(name, new Written(name, unquote(text))));
        this.layers = List.of(real, file.isPresent() ? EnvFile.read(file.get()) : Map.of());
        this.file = file;
    }

    static Environment of(Map<String, String> variables) {
        return new Environment(variables, Optional.empty());
    }

    /**
     * Reads the file if it is there. A folder of that name is a Python environment.
     *
     * @throws ConfigException at the file's first mistake
     */
    static Environment of(Map<String, String> variables, Path file) {
        return new Environment(variables, Optional.of(file).filter(it -> Files.exists(it) && !Files.isDirectory(it)));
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
        return layers.stream()
                .map(layer -> Stream.of(names)
                        .flatMap(name -> Stream.ofNullable(layer.get(name)))
                        .filter(Environment::isSet)
                        .toList())
                .filter(values -> !values.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    Map<Setting, Written> settings() {
        Map<Setting, Written> values = new EnumMap<>(Setting.class);
        for (Map<String, Written> layer : layers) {
            new TreeMap<>(layer).forEach((name, value) -> {
                if (isSet(value) && isForTheBot(name.toUpperCase(Locale.ROOT), value)) {
                    Setting setting = Setting.ofVariable(name).orElseThrow(() -> value.refused(whyUnknown(name)));
                    values.putIfAbsent(setting, value);
                }
            });
        }
        return values;
    }

    /** Windows' {@code set} and Docker's {@code --env-file} keep the quotes that a shell would remove. */
    static String unquote(String text) {
        return QUOTED.matcher(text.strip()).replaceFirst("$2").strip();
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
