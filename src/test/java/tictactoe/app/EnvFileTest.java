package tictactoe.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.lineup.Level;

class EnvFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            DISCORD_TOKEN=abc                  | abc
            export DISCORD_TOKEN = abc         | abc
            set discord_token=abc              | abc
            $env:DISCORD_TOKEN = "abc"         | abc
            DISCORD_TOKEN: abc                 | abc
            DISCORD_TOKEN=abc # mine           | abc
            DISCORD_TOKEN="abc" # "mine"       | abc
            DISCORD_TOKEN='a #b'               | a #b
            DISCORD_TOKEN=#a#b=c==             | #a#b=c==
            DISCORD_TOKEN="$HOME${x}$1"        | $HOME${x}$1
            DISCORD_TOKEN="C:\\new\\bots\\"    | C:\\new\\bots\\
            DISCORD_TOKEN=it's                 | it's
            """)
    void aValueIsTakenAsWritten(String line, String value) throws IOException {
        assertThat(read(line).get("DISCORD_TOKEN")).map(Written::text).contains(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void itMayBeSavedOnWindows(Charset encoding) throws IOException {
        Path file = Files.writeString(folder.resolve(".env"), "\uFEFFDISCORD_TOKEN=abc\r\n\r\n# mine\r\n", encoding);

        assertThat(Token.load(new Environment(Map.of(), file)).value()).isEqualTo("abc");
    }

    @Test
    void otherProgramsVariablesArePassedOver() throws IOException {
        var environment = read("""
                DISCORD_TOKEN=old
                DISCORD_TOKEN=abc
                PASSED_ON
                spring.profile="a"b
                KEY="-----BEGIN
                DISCORD_TOKEN=inside \\" the key
                -----END" # of the key
                TICTACTOE_DIFFICULTY= # not yet chosen
                TICTACTOE_LANGUAGE=en
                """);

        assertThat(Token.load(environment).value()).isEqualTo("abc");
        assertThat(environment.settings()).containsOnlyKeys(Setting.LANGUAGE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "OTHER=`{\n  \"a\": 1\n}`",
                "OTHER=\"{\n  \"a\": \"it's\"\n}\"",
                "OTHER='{\n  \"a\": 1\n}'",
                "OTHER=\"\"\"\nsay \"hi\"\n\"\"\"",
                "OTHER=\"never closed",
                "OTHER='never closed\nTICTACTOE_LANGUAGE=en\n# the players'",
                "OTHER=\"C:\\tools\\\"",
                "OTHER=one \\\n  two",
                "OTHER=<<END\nsome text\nEND",
                "OTHER=${DISCORD_TOKEN:-none} # not DISCORD_TOKEN=x",
                "[section]\n; a comment\nsource ./more.env\nunset DISCORD_TOKEN\nÜBER=1\n=",
                "DATABASE_URL=mysql://db"
            })
    void howeverAnotherProgramWritesItsLinesOursAreRead(String other) throws IOException {
        var environment =
                read("TICTACTOE_LANGUAGE=de\n" + other + "\nDISCORD_TOKEN=abc\nTICTACTOE_DIFFICULTY=\"hard\"\nA='b'");

        assertThat(Token.load(environment).value()).isEqualTo("abc");
        assertThat(environment.settings()).containsOnlyKeys(Setting.LANGUAGE, Setting.DIFFICULTY);
        assertThat(environment.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MOVE_TIMEOUT=hunter2",
                "export move_timeout=hunter2",
                "move-timeout = \"hunter2\"",
                "TIC_TAC_TOE_MOVE_TIMEOUT=hunter2",
                "tictactoe.move-timeout=hunter2",
                "- TICTACTOE_MOVE_TIMEOUT=hunter2",
                "OTHER=no-final-newlineTICTACTOE_MOVE_TIMEOUT=hunter2",
                "OTHER=\"open\nTICTACTOE_MOVE_TIMEOUT=hunter2\nshut\""
            })
    void aSettingThatIsPassedOverGetsItsRightSpelling(String lines) throws IOException {
        var environment = read(lines);

        assertThat(environment.settings()).isEmpty();
        assertThat(environment.warnings())
                .singleElement()
                .asString()
                .contains(".env line ", "write TICTACTOE_MOVE_TIMEOUT")
                .doesNotContain("hunter2");
    }

    @Test
    void soDoesOneThatDockerPassesOnUnlessItsNameIsCommonOrOursIsSetToo() throws IOException {
        var real = Map.of("THINK_TIME", "1s", "LANGUAGE", "en_GB:en", "SHARDS", "9", "TICTACTOE_SHARDS", "2");

        assertThat(read(real, "").warnings()).singleElement().asString().endsWith("TICTACTOE_THINK_TIME");
    }

    @Test
    void aMissingTokenComesWithItsLikelyCauses() throws IOException {
        Files.createFile(folder.resolve(".env.txt"));

        assertThatThrownBy(() -> Token.load(read("BOT_TOKEN=hunter2")))
                .hasMessageContainingAll(".env.txt is passed over", "line 1: BOT_TOKEN")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void anotherProgramsValueMayBeLarge() throws IOException {
        var environment = read("KEYS=\"" + "A".repeat(200_000) + "\"\nDISCORD_TOKEN=abc");

        assertThat(Token.load(environment).value()).isEqualTo("abc");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TICTACTOE_%s=1",
                "TICTACTOE_%s 1",
                "TICTACTOE_DATABASE_URL=jdbc:sqlite:%s",
                "DISCORD_TOKEN_FILE=%s"
            })
    void aRefusalQuotesLittleOfALongLine(String line) {
        assertThatThrownBy(() -> {
                    var environment = read(line.formatted("A".repeat(200_000)));
                    Config.load(environment, Optional.empty(), List.of());
                    Token.load(environment);
                })
                .hasMessageContaining(".env line 1")
                .hasMessageNotContaining("A".repeat(61));
    }

    @Test
    void itLiesBetweenTheRealEnvironmentAndTheConfigFile() throws IOException {
        var environment = read(Map.of("TICTACTOE_LOG_LEVEL", "warn", "TICTACTOE_DIFFICULTY", ""), """
                TICTACTOE_LOG_LEVEL=debug
                TICTACTOE_DIFFICULTY=hard
                DISCORD_API_URL=http://127.0.0.1:1/api
                """);
        Path toml = Files.writeString(folder.resolve("bot.toml"), "difficulty = 'easy'\ngames-per-channel = 3");

        assertThat(Config.load(environment, Optional.of(toml), List.of()))
                .extracting("logLevel", "difficulty", "gamesPerChannel", "apiUrl.port")
                .containsExactly("warn", Level.HARD, 3, 1);
    }

    @Test
    void aRealTokenFileOverridesItsToken() throws IOException {
        Path token = Files.writeString(folder.resolve("token"), "real");

        assertThat(Token.load(read(Map.of("DISCORD_TOKEN_FILE", token.toString()), "DISCORD_TOKEN=abc"))
                        .value())
                .isEqualTo("real");
    }

    @Test
    void aFolderOrNoFileIsNoMistake() throws IOException {
        Path file = folder.resolve(".env");

        assertThat(new Environment(Map.of(), file).file()).isEmpty();
        assertThat(new Environment(Map.of(), Files.createDirectory(file)).file())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            DISCORD_TOKEN hunter2                  | must be NAME=value
            DISCORD_TOKEN="hunter2                 | must end with the quote
            TICTACTOE_DIFFICULTY:hunter2           | must be NAME=value
            TICTACTOE_TOKEN=hunter2                | did you mean DISCORD_TOKEN?
            TICTACTOE_DATABASE_URL=hunter2         | must be jdbc:sqlite:FILE
            TICTACTOE_DATABASE_URL=hunter2é        | save the file as UTF-8
            """)
    void aMistakeIsPlacedAndNotQuoted(String line, String advice) throws IOException {
        Path file = Files.writeString(
                folder.resolve(".env"), "# mine\n" + line + "\nNO_PROXY=\"a\"", StandardCharsets.ISO_8859_1);
        Path toml = Files.createFile(folder.resolve("bot.toml"));

        assertThatThrownBy(() -> Config.load(new Environment(Map.of(), file), Optional.of(toml), List.of()))
                .isInstanceOf(ConfigException.class)
                .hasMessageContainingAll(".env line 2", advice)
                .hasMessageNotContaining("hunter2");
    }

    private Environment read(String text) throws IOException {
        return read(Map.of(), text);
    }

    private Environment read(Map<String, String> real, String text) throws IOException {
        return new Environment(real, Files.writeString(folder.resolve(".env"), text));
    }
}
