package tictactoe.app.config;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;
import tictactoe.common.Named;

/** Everything that may be set both in the file and in the environment, with its default as a host would write it. */
enum Setting implements Named {
    DATABASE_URL("database-url", "jdbc:sqlite:data/tictactoe.db"),
    DIFFICULTY("difficulty", "medium"),
    LANGUAGE("language", "auto"),
    MOVE_TIMEOUT("move-timeout", "5m"),
    CHALLENGE_TIMEOUT("challenge-timeout", "5m"),
    GAMES_PER_CHANNEL("games-per-channel", "25"),
    STARTS_PER_MINUTE("starts-per-minute", "20"),
    THINK_TIME("think-time", "20ms"),
    SHARDS("shards", "auto"),
    SHARD_IDS("shard-ids", "all"),
    HTTP_PORT("http-port", "off"),
    HTTP_ADDRESS("http-address", "127.0.0.1"),
    LOG_LEVEL("log-level", "info");

    static final String VARIABLE_PREFIX = "TICTACTOE_";
    private static final int NEAR_MISS = 3;

    private final String id;
    private final String defaultText;

    Setting(String id, String defaultText) {
        this.id = id;
        this.defaultText = defaultText;
    }

    @Override
    public String id() {
        return id;
    }

    String variable() {
        return VARIABLE_PREFIX + id.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    Written defaultValue() {
        return new Written(id, defaultText);
    }

    static Optional<Setting> ofVariable(String name) {
        return Arrays.stream(values())
                .filter(setting -> setting.variable().equalsIgnoreCase(name))
                .findFirst();
    }

    /** What to tell a host who wrote a name that is no setting: the one they probably meant, or else all of them. */
    static String adviceFor(String unknown, Function<Setting, String> spelling) {
        return Arrays.stream(values())
                .map(spelling)
                .min(Comparator.comparingInt(name -> editDistance(name, unknown)))
                .filter(name -> editDistance(name, unknown) <= NEAR_MISS)
                .map(name -> "did you mean " + name + "?")
                .orElseGet(() -> Arrays.stream(values())
                        .map(spelling)
                        .collect(Collectors.joining(", ", "the settings are ", "")));
    }

    private static int editDistance(String from, String to) {
        return LevenshteinDistance.getDefaultInstance()
                .apply(from.toLowerCase(Locale.ROOT), to.toLowerCase(Locale.ROOT));
    }
}
