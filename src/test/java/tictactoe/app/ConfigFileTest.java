package tictactoe.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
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

class ConfigFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileSavedOnWindowsJustWorks(Charset encoding) throws IOException {
        Config config = load("\uFEFF# Notepad\r\ndatabase-url = 'jdbc:sqlite:C:\\jeux\\é.db'\r\n", encoding);

        assertThat(config.databaseUrl()).isEqualTo("jdbc:sqlite:C:\\jeux\\é.db");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# old Mac\rdifficulty = 'hard'\r", "difficulty\u00A0=\u00A0'hard'"})
    void invisibleDifferencesDoNotMatter(String toml) throws IOException {
        assertThat(load(toml, UTF_8).difficulty()).isEqualTo(Level.HARD);
    }

    @Test
    void aLegacyEncodingIsHarmlessInAComment() throws IOException {
        assertThat(load("# très dur\ndifficulty = 'hard'", ISO_8859_1).difficulty())
                .isEqualTo(Level.HARD);
    }

    @Test
    void aLegacyEncodingIsRefusedInAValue() {
        assertThatThrownBy(() -> load("database-url = 'jdbc:sqlite:é.db'", ISO_8859_1))
                .hasMessageContainingAll("line 1: database-url", "UTF-8");
    }

    @Test
    void utf16WithoutItsMarkIsRefused() {
        assertThatThrownBy(() -> load("difficulty = 'hard'", UTF_16LE)).hasMessageContaining("save it as UTF-8");
    }

    @Test
    void numbersMayBeQuotedAndShardIdsMayBeAnArray() throws IOException {
        assertThat(load("shards = '4'\nshard-ids = [0, 2]", UTF_8).shardIds()).containsExactly(0, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            difficulty = "brutal"   | difficulty must be one of easy, medium, hard, unbeatable, not "brutal"
            move-timeout = 90       | move-timeout must be a whole number with a unit
            shards = true           | shards must be auto or a whole number
            dificulty = "hard"      | dificulty is not a setting; did you mean difficulty?
            move_timeout = "5m"     | move_timeout is not a setting; did you mean move-timeout?
            colour = "red"          | colour is not a setting; the settings are database-url, difficulty,
            api-url = "x"           | api-url is read only from the environment
            token = "x"             | token does not belong in a file
            [bot]                   | bot is a section
            language = "auto"       | language is set twice
            LANGUAGE = "auto"       | LANGUAGE is set twice
            difficulty = hard       | difficulty is not valid TOML
            difficulty = “hard”     | difficulty is not valid TOML
            difficulty: "hard"      | difficulty is not valid TOML
            database-url = "C:\\my" | database-url is not valid TOML; put a value with backslashes in 'single quotes'
            """)
    void aMistakeIsReportedWithItsLineAndKey(String line, String complaint) {
        assertThatThrownBy(() -> load("language = 'auto'\r\n\r\n" + line + "\r\n", UTF_8))
                .isInstanceOf(ConfigException.class)
                .hasMessageStartingWith(folder.resolve("bot.toml") + " line 3: " + complaint);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "token = 'hunter2'",
                "DISCORD_TOKEN=hunter2",
                "hunter2",
                "[discord]\ntoken = 'hunter2'",
                "database-url = jdbc:postgresql://db/games?password=hunter2",
                "databse-url = 'jdbc:postgresql://db/games?password=hunter2'",
                "language = 'jdbc:postgresql://db/games?password=hunter2'"
            })
    void aSecretInTheWrongPlaceIsNotRepeated(String toml) {
        assertThatThrownBy(() -> load(toml, UTF_8))
                .isInstanceOf(ConfigException.class)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aFileThatWasAskedForMustExist() {
        assertThatThrownBy(() -> load(folder.resolve("missing.toml")))
                .hasMessageEndingWith("missing.toml does not exist");
    }

    @Test
    void aFolderIsRefused() {
        assertThatThrownBy(() -> load(folder)).hasMessageEndingWith("is a folder, not a file");
    }

    @ParameterizedTest
    @CsvSource({"%s = 1, k", "%s = ?, k", "shards = %s, ["})
    void aRefusalQuotesLittleOfALongLine(String line, String sign) {
        assertThatThrownBy(() -> load(line.formatted(sign.repeat(60_000)), UTF_8))
                .isInstanceOf(ConfigException.class)
                .hasMessageNotContaining(sign.repeat(61));
    }

    @Test
    void aHugeFileIsRefused() {
        assertThatThrownBy(() -> load("#".repeat(100_000), UTF_8)).hasMessageContaining("larger than 64 KiB");
    }

    private Config load(String toml, Charset encoding) throws IOException {
        return load(Files.writeString(folder.resolve("bot.toml"), toml, encoding));
    }

    private static Config load(Path file) {
        return Config.load(Environments.of(Map.of()), Optional.of(file), List.of("en"));
    }
}
