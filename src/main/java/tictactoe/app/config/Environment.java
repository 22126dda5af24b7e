package tictactoe.app.config;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Reads settings from environment variables. */
final class Environment {
    // Kubernetes and Docker links describe a service named "tictactoe" or "tictactoe-db" in variables like these.
    private static final Pattern LINK_NAME =
            Pattern.compile("TICTACTOE_(\\w+_)?(SERVICE_\\w+|PORT_\\d+_\\w+|ENV_\\w+|NAME)");
    private static final Pattern LINK_ADDRESS = Pattern.compile("(tcp|udp|sctp)://.*");
    private static final Pattern QUOTED = Pattern.compile("^([\"'])(.*)\\1$");

    private final Map<String, String> variables;

    Environment(Map<String, String> variables) {
        this.variables = variables;
    }

    /** An empty variable counts as unset, since that is how Compose passes on one that the host left out. */
    Optional<Value> get(String name) {
        return Optional.ofNullable(variables.get(name))
                .map(Environment::unquote)
                .filter(text -> !text.isEmpty())
                .map(text -> new Value(name, text));
    }

    Map<Setting, Value> settings() {
        Map<Setting, Value> values = new EnumMap<>(Setting.class);
        for (String name : new TreeSet<>(variables.keySet())) {
            get(name).filter(Environment::isForTheBot).ifPresent(value -> {
                Setting setting = Setting.ofVariable(name).orElseThrow(() -> value.refused(whyUnknown(name)));
                values.putIfAbsent(setting, value);
            });
        }
        return values;
    }

    /** Windows' {@code set} and Docker's {@code --env-file} keep the quotes that a shell would remove. */
    static String unquote(String text) {
        return QUOTED.matcher(text.strip()).replaceFirst("$2").strip();
    }

    private static boolean isForTheBot(Value variable) {
        String name = variable.origin().toUpperCase(Locale.ROOT);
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
