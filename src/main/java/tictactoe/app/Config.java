package tictactoe.app;

import static java.util.function.Function.identity;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import tictactoe.lineup.Level;
import tictactoe.policy.HostDefaults;
import tictactoe.text.LanguageCodes;
import tictactoe.text.Languages;

/**
 * The host's settings, all checked.
 *
 * @param apiUrl has no trailing slash
 * @param language {@code auto}, or a code in its usual spelling, such as {@code pt-BR}
 * @param startsPerMinute for each member; 0 is no limit
 * @param shards empty for as many as Discord recommends
 * @param shardIds empty for all
 * @param logLevel in lower case
 */
record Config(
        URI apiUrl,
        String databaseUrl,
        Level difficulty,
        String language,
        Duration moveTimeout,
        Duration challengeTimeout,
        int gamesPerChannel,
        int startsPerMinute,
        Duration thinkTime,
        OptionalInt shards,
        List<Integer> shardIds,
        Optional<InetSocketAddress> http,
        String logLevel) {

    private static final URI DISCORD_API = URI.create("https://discord.com/api/v10");
    private static final List<String> LOG_LEVELS = List.of("error", "warn", "info", "debug", "trace");

    Config {
        shardIds = List.copyOf(shardIds);
    }

    /**
     * The environment overrides the file, which overrides the defaults.
     *
     * @param file must exist if given
     * @param languages the valid codes besides {@code auto}
     * @throws ConfigException at the first mistake
     */
    static Config load(Environment environment, Optional<Path> file, Collection<String> languages) {
        Function<Setting, Written> values = values(environment, file);
        return parse(
                apiUrl(environment),
                values,
                Stream.concat(Stream.of(Languages.AUTO), languages.stream()).toList());
    }

    /** This setting alone, whatever the values of the others. */
    static URI apiUrl(Environment environment) {
        return environment.get("DISCORD_API_URL").map(Addresses::api).orElse(DISCORD_API);
    }

    /** This setting alone, whatever the values of the others. */
    static String databaseUrl(Environment environment, Optional<Path> file) {
        return Addresses.database(values(environment, file).apply(Setting.DATABASE_URL));
    }

    /**
     * The JDBC URL for an address that the host gave.
     *
     * @param origin what to call it in a complaint, which never quotes the text
     * @throws ConfigException if it is not the address of a database
     */
    static String databaseUrl(String origin, String text) {
        return Addresses.database(new Written(origin, Environment.unquote(text)));
    }

    /** Whether the host has set it, if only to its default. */
    static boolean isGiven(Setting setting, Environment environment, Optional<Path> file) {
        return given(environment, file).containsKey(setting);
    }

    private static Function<Setting, Written> values(Environment environment, Optional<Path> file) {
        Map<Setting, Written> given = given(environment, file);
        return setting -> given.getOrDefault(setting, setting.defaultValue());
    }

    private static Map<Setting, Written> given(Environment environment, Optional<Path> file) {
        Map<Setting, Written> given = new EnumMap<>(Setting.class);
        file.map(ConfigFile::read).ifPresent(given::putAll);
        given.putAll(environment.settings());
        return given;
    }

    /** It may be spelled as a language file's name may. */
    private static String language(Written value, List<String> languages) {
        return LanguageCodes.read(value.text()).stream()
                .flatMap(code -> Stream.of(code, LanguageCodes.usual(code)))
                .filter(languages::contains)
                .findFirst()
                .orElseGet(() -> value.oneOf(languages, identity()));
    }

    private static Config parse(URI apiUrl, Function<Setting, Written> values, List<String> languages) {
        OptionalInt shards = values.apply(Setting.SHARDS).numberOr("auto", 1, 100_000);
        OptionalInt port = values.apply(Setting.HTTP_PORT).numberOr("off", 1, 65_535);
        InetAddress address = Addresses.local(values.apply(Setting.HTTP_ADDRESS));
        return new Config(
                apiUrl,
                Addresses.database(values.apply(Setting.DATABASE_URL)),
                values.apply(Setting.DIFFICULTY).oneOf(List.of(Level.values()), Level::id),
                language(values.apply(Setting.LANGUAGE), languages),
                values.apply(Setting.MOVE_TIMEOUT).duration(HostDefaults.MOVE_TIMEOUT),
                values.apply(Setting.CHALLENGE_TIMEOUT).duration(HostDefaults.CHALLENGE_TIMEOUT),
                values.apply(Setting.GAMES_PER_CHANNEL).number(HostDefaults.GAMES_PER_CHANNEL),
                values.apply(Setting.STARTS_PER_MINUTE).number(HostDefaults.STARTS_PER_MINUTE),
                values.apply(Setting.THINK_TIME).duration(HostDefaults.THINK_TIME),
                shards,
                ShardIds.parse(values.apply(Setting.SHARD_IDS), shards),
                port.isPresent() ? Optional.of(new InetSocketAddress(address, port.getAsInt())) : Optional.empty(),
                values.apply(Setting.LOG_LEVEL).oneOf(LOG_LEVELS, identity()));
    }

    /** Shows no values, because the URLs may hold passwords. */
    @Override
    public String toString() {
        return "Config[hidden]";
    }
}
