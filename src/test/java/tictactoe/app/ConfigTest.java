package tictactoe.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.lineup.Level;

class ConfigTest {
    private static final List<String> LANGUAGES = List.of("en", "pt-BR");
    private static final Config DEFAULTS = new Config(
            URI.create("https://discord.com/api/v10"),
            "jdbc:sqlite:data/tictactoe.db",
            Level.MEDIUM,
            "auto",
            Duration.ofMinutes(5),
            Duration.ofMinutes(5),
            25,
            20,
            Duration.ofMillis(20),
            OptionalInt.empty(),
            List.of(),
            Optional.empty(),
            "info");

    @TempDir
    Path folder;

    @Test
    void nothingNeedsToBeSet() throws IOException {
        assertThat(load(Map.of())).usingRecursiveComparison().isEqualTo(DEFAULTS);
    }

    @Test
    void theExampleFileShowsEverySettingAtItsDefault() {
        Map<Setting, Written> example = ConfigFile.read(Path.of("config/bot.example.toml"));

        assertThat(example).containsOnlyKeys(Setting.values());
        example.forEach((setting, value) ->
                assertThat(value.text()).isEqualTo(setting.defaultValue().text()));
    }

    @Test
    void everySettingCanBeChanged() throws IOException {
        Config config = load(Map.of("DISCORD_API_URL", "http://127.0.0.1:8000/api/v10/"), """
                database-url = "jdbc:postgresql://db/games"
                difficulty = "hard"
                language = "en"
                move-timeout = "90s"
                challenge-timeout = "2h"
                games-per-channel = 3
                starts-per-minute = 0
                think-time = "50ms"
                shards = 8
                shard-ids = "6, 0-2, 1"
                http-port = 9090
                http-address = "::1"
                log-level = "debug"
                """);

        assertThat(config)
                .usingRecursiveComparison()
                .isEqualTo(new Config(
                        URI.create("http://127.0.0.1:8000/api/v10"),
                        "jdbc:postgresql://db/games",
                        Level.HARD,
                        "en",
                        Duration.ofSeconds(90),
                        Duration.ofHours(2),
                        3,
                        0,
                        Duration.ofMillis(50),
                        OptionalInt.of(8),
                        List.of(0, 1, 2, 6),
                        Optional.of(new InetSocketAddress("::1", 9090)),
                        "debug"));
    }

    @Test
    void theEnvironmentOverridesTheFile() throws IOException {
        assertThat(load(Map.of("TICTACTOE_DIFFICULTY", "easy"), "difficulty = 'hard'")
                        .difficulty())
                .isEqualTo(Level.EASY);
    }

    @Test
    void anEmptyVariableIsUnset() throws IOException {
        Map<String, String> env = Map.of("TICTACTOE_DIFFICULTY", " ", "DISCORD_API_URL", "");

        assertThat(load(env, "difficulty = 'hard'").difficulty()).isEqualTo(Level.HARD);
    }

    @Test
    void quotesAndLineEndsThatAnEnvFileLeavesAreDropped() throws IOException {
        assertThat(load(Map.of("TICTACTOE_DIFFICULTY", "\"easy\"\r")).difficulty())
                .isEqualTo(Level.EASY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdbc:sqlite:a #1.db # mine", "'jdbc:sqlite:a #1.db' #mine", "jdbc:sqlite:a #1.db"})
    void soAreItsComments(String value) throws IOException {
        assertThat(load(Map.of("TICTACTOE_DATABASE_URL", value)).databaseUrl()).isEqualTo("jdbc:sqlite:a #1.db");
    }

    @ParameterizedTest
    @CsvSource({
        "~/a.db, HOME/a.db",
        "file:~/a.db?cache=private, file:HOME/a.db?cache=private",
        "~a.db, ~a.db",
        "a/~/b$.db, a/~/b$.db"
    })
    void aLeadingTildeIsTheHomeFolder(String written, String meant) throws IOException {
        assertThat(load(Map.of("TICTACTOE_DATABASE_URL", "jdbc:sqlite:" + written))
                        .databaseUrl())
                .isEqualTo("jdbc:sqlite:" + meant.replace("HOME", HostPaths.home()));
    }

    @Test
    void aWindowsPathInDoubleQuotesIsRefused() {
        assertThatThrownBy(() -> load(Map.of(), "database-url = \"jdbc:sqlite:C:\\bots\\new.db\""))
                .hasMessageContainingAll("line 1: database-url has a control character", "single quotes");
    }

    @Test
    void aPlusInAPasswordIsAPlus() throws IOException {
        assertThat(load(Map.of("TICTACTOE_DATABASE_URL", "jdbc:postgresql://db/a?password=a+$1&options=-c+b"))
                        .databaseUrl())
                .isEqualTo("jdbc:postgresql://db/a?password=a%2B$1&options=-c+b");
    }

    @Test
    void aLanguageMayBeSpelledAsItsFileIs() throws IOException {
        assertThat(load(Map.of("TICTACTOE_LANGUAGE", "pt_BR")).language()).isEqualTo("pt-BR");
    }

    @Test
    void theHttpPortIsOpenOnlyToThisMachineByDefault() throws IOException {
        assertThat(load(Map.of("TICTACTOE_HTTP_PORT", "8080")).http())
                .contains(new InetSocketAddress("127.0.0.1", 8080));
    }

    @Test
    void letterCaseDoesNotMatterEvenOnATurkishMachine() throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            Config config = load(Map.of("TICTACTOE_LOG_LEVEL", "INFO", "tictactoe_think_time", "1S"), """
                    DIFFICULTY = "MEDIUM"
                    language = "PT-br"
                    database-url = "JDBC:SQLITE:Games.db"
                    """);

            assertThat(config)
                    .extracting("logLevel", "thinkTime", "difficulty", "language", "databaseUrl")
                    .containsExactly("info", Duration.ofSeconds(1), Level.MEDIUM, "pt-BR", "jdbc:sqlite:Games.db");
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TICTACTOE_DIFFICULTY        | brutal       | one of easy, medium, hard, unbeatable, not "brutal"
            TICTACTOE_LANGUAGE          | xx           | one of auto, en, pt-BR
            TICTACTOE_MOVE_TIMEOUT      | 300          | with a unit (ms, s, m or h)
            TICTACTOE_MOVE_TIMEOUT      | 999ms        | from 1s to 168h
            TICTACTOE_MOVE_TIMEOUT      | 99999999999h | from 1s to 168h
            TICTACTOE_CHALLENGE_TIMEOUT | 169h         | from 1s to 168h
            TICTACTOE_THINK_TIME        | 1m           | from 1ms to 30s
            TICTACTOE_GAMES_PER_CHANNEL | 0            | from 1 to 10000
            TICTACTOE_STARTS_PER_MINUTE | -1           | from 0 to 10000
            TICTACTOE_SHARDS            | 1.5          | auto or a whole number
            TICTACTOE_SHARD_IDS         | 0            | needs shards
            TICTACTOE_HTTP_PORT         | 65536        | off or a whole number from 1 to 65535
            TICTACTOE_HTTP_ADDRESS      | 127.0.0.256  | an IP address
            TICTACTOE_LOG_LEVEL         | loud         | one of error, warn, info, debug, trace
            TICTACTOE_DATABASE_URL      | games.db     | jdbc:sqlite:FILE
            TICTACTOE_DATABASE_URL      | jdbc:sqlite: | jdbc:sqlite:FILE
            TICTACTOE_DATABASE_URL      | jdbc:sqlite:${DATA}/a.db      | ${DATA}, which is not expanded
            TICTACTOE_DATABASE_URL      | jdbc:sqlite:/home/$USER/a.db  | $USER, which is not expanded
            TICTACTOE_DATABASE_URL      | jdbc:sqlite:%APPDATA%/a.db    | %APPDATA%, which is not expanded
            TICTACTOE_DATABASE_URL      | jdbc:sqlite:~ada/a.db         | another user
            TICTACTOE_DATABASE_URL      | postgres://bot:${SECRET}@db/a | not expanded
            DISCORD_API_URL             | 127.0.0.1:80 | an http or https URL
            DISCORD_API_URL             | http://a b   | an http or https URL
            TICTACTOE_MOVE_TIMOUT       | 5m           | did you mean TICTACTOE_MOVE_TIMEOUT?
            TICTACTOE_TOKEN             | abc          | did you mean DISCORD_TOKEN?
            TICTACTOE_PORT              | 8080         | TICTACTOE_HTTP_PORT
            """)
    void aBadVariableIsNamedWithWhatWouldDo(String name, String value, String advice) {
        assertThatThrownBy(() -> load(Map.of(name, value)))
                .isInstanceOf(ConfigException.class)
                .hasMessageStartingWith(name + " ")
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4", "2-4", "3-1", "a", "0,,1", ",", "0-999999999"})
    void shardIdsMustLieWithinTheShards(String ids) {
        assertThatThrownBy(() -> load(Map.of("TICTACTOE_SHARDS", "4", "TICTACTOE_SHARD_IDS", ids)))
                .hasMessageContaining("ids from 0 to 3");
    }

    @Test
    void variablesThatDescribeAContainersNeighboursAreIgnored() throws IOException {
        Config config = load(Map.of(
                "TICTACTOE_PORT", "tcp://127.0.0.1:80",
                "TICTACTOE_HTTP_PORT", "tcp://127.0.0.1:80",
                "TICTACTOE_PORT_80_TCP_PROTO", "tcp",
                "TICTACTOE_SERVICE_HOST", "127.0.0.1",
                "TICTACTOE_DB_SERVICE_PORT_SQL", "5432",
                "TICTACTOE_DB_ENV_LANG", "C",
                "TICTACTOE_NAME", "/web/tictactoe"));

        assertThat(config).isEqualTo(DEFAULTS);
    }

    @Test
    void aDatabasePasswordIsNeverShown() throws IOException {
        assertThatThrownBy(() -> load(Map.of("TICTACTOE_DATABASE_URL", "postgres://bot:hunter2/@db")))
                .hasMessageNotContaining("hunter2");
        assertThat(load(Map.of("TICTACTOE_DATABASE_URL", "jdbc:postgresql://db/games?password=hunter2")))
                .asString()
                .doesNotContain("hunter2");
    }

    @Test
    void aComplaintStaysOnOneLine() {
        assertThatThrownBy(() -> load(Map.of("TICTACTOE_DIFFICULTY", "very\r\nhard")))
                .hasMessageEndingWith("not \"very hard\"");
    }

    private Config load(Map<String, String> env) throws IOException {
        return load(env, "");
    }

    private Config load(Map<String, String> env, String toml) throws IOException {
        return Config.load(
                Environments.of(env), Optional.of(Files.writeString(folder.resolve("bot.toml"), toml)), LANGUAGES);
    }
}
