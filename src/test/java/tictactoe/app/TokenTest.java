package tictactoe.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.text.TextFile;

class TokenTest {
    private static final String SECRET = "a".repeat(24) + ".bbbbbb." + "c".repeat(38);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"%s", " %s\r\n", "\"%s\"", "'%s'", "Bot %s", "\"bot %s\" "})
    void whatIsPastedAroundATokenIsDropped(String pasted) {
        assertThat(load(Map.of("DISCORD_TOKEN", pasted.formatted(SECRET))).value())
                .isEqualTo(SECRET);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aTokenMayComeFromAFile(Charset encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("token"), "\uFEFF" + SECRET + "\r\n", encoding);

        assertThat(load(Map.of("DISCORD_TOKEN", "", "DISCORD_TOKEN_FILE", file.toString()))
                        .value())
                .isEqualTo(SECRET);
    }

    @Test
    void aMissingTokenSaysWhereToGetOne() {
        assertThatThrownBy(() -> load(Map.of()))
                .isInstanceOf(ConfigException.class)
                .hasMessageContainingAll("DISCORD_TOKEN is not set", "discord.com/developers");
    }

    @Test
    void twoTokensAreRefused() {
        assertThatThrownBy(() -> load(Map.of("DISCORD_TOKEN", SECRET, "DISCORD_TOKEN_FILE", "token")))
                .hasMessageContaining("both set");
    }

    @Test
    void anEmptyTokenFileIsNamed() throws IOException {
        Path file = Files.createFile(folder.resolve("token"));

        assertThatThrownBy(() -> load(Map.of("DISCORD_TOKEN_FILE", file.toString())))
                .hasMessageStartingWith(
                        "DISCORD_TOKEN_FILE " + TextFile.excerpt(file.toString()) + " must hold only the token");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hunter2 hunter2", "hunter2\nhunter2", "hunter2…"})
    void aDamagedTokenIsRefusedWithoutBeingShown(String damaged) {
        assertThatThrownBy(() -> load(Map.of("DISCORD_TOKEN", damaged)))
                .hasMessageStartingWith("DISCORD_TOKEN must hold only")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aTokenGivenAsTheFileNameIsNotShown() {
        assertThatThrownBy(() -> load(Map.of("DISCORD_TOKEN_FILE", SECRET)))
                .hasMessage("DISCORD_TOKEN_FILE [a token] does not exist");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DISCORD_TOKEN", "DISCORD_TOKEN_FILE"})
    void aVariableThatNothingExpandedIsRefusedByName(String name) {
        assertThatThrownBy(() -> load(Map.of(name, "${SECRET}")))
                .hasMessageStartingWith(name + " holds")
                .hasMessageContaining("not expanded");
    }

    @Test
    void aTokenDoesNotPrintItself() {
        assertThat(new Token(SECRET)).asString().doesNotContain(SECRET);
    }

    private static Token load(Map<String, String> variables) {
        return Token.load(Environments.of(variables));
    }
}
