package tictactoe.app;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;
import tictactoe.common.Named;
import tictactoe.policy.HostDefaults;
import tictactoe.text.Languages;

/** Everything that may be set both in the file and in the environment, with its default as a host would write it. */
enum Setting implements Named {
    DATABASE_URL(HostDefaults.DATABASE_URL),
    DIFFICULTY(HostDefaults.DIFFICULTY.id()),
    LANGUAGE(Languages.AUTO),
    MOVE_TIMEOUT(Written.spell(HostDefaults.MOVE_TIMEOUT.usual())),
    CHALLENGE_TIMEOUT(Written.spell(HostDefaults.CHALLENGE_TIMEOUT.usual())),
    GAMES_PER_CHANNEL(String.valueOf(HostDefaults.GAMES_PER_CHANNEL.usual())),
    STARTS_PER_MINUTE(String.valueOf(HostDefaults.STARTS_PER_MINUTE.usual())),
    THINK_TIME(Written.spell(HostDefaults.THINK_TIME.usual())),
    SHARDS("auto"),
    SHARD_IDS("all"),
    HTTP_PORT("off"),
    HTTP_ADDRESS("127.0.0.1"),
    LOG_LEVEL("info");

    static final String VARIABLE_PREFIX = "TICTACTOE_";
    private static final int NEAR_MISS = 3;

    private final String defaultText;

    Setting(String defaultText) {
        this.defaultText = defaultText;
    }

    String variable() {
        return VARIABLE_PREFIX + name();
    }

    Written defaultValue() {
        return new Written(id(), defaultText);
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
