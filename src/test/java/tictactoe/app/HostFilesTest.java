package tictactoe.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.policy.HostDefaults;

class HostFilesTest {
    private static final String ADDRESS = "postgres://bot:hunter2@127.0.0.1/games";
    private static final Map<String, String> PROVIDED = Map.of("DATABASE_URL", ADDRESS);

    @TempDir
    Path folder;

    @Test
    void aProvidedDatabaseIsNotPassedOverForANewFile() throws IOException {
        assertAsksToChoose(files(PROVIDED));

        write(".env", "DATABASE_URL=\"" + ADDRESS + "\"");
        assertAsksToChoose(files(Map.of()));
    }

    @Test
    void whatNeedsNoDatabaseDoesNotAsk() {
        HostFiles files = files(PROVIDED);

        assertThat(files.config(files.languages()).language()).isEqualTo("auto");
    }

    @Test
    void aFileThatIsInUseStaysSoWithAWarning() throws IOException {
        write("data/tictactoe.db", "");

        assertWarnsOfTheDatabase(files(PROVIDED));
    }

    @Test
    void anotherProgramsKindOfDatabaseStopsNothing() throws IOException {
        write(".env", "DATABASE_URL=mysql://bot:hunter2@db");

        assertWarnsOfTheDatabase(files(Map.of()));
    }

    @Test
    void choosingEvenTheDefaultSettlesIt() throws IOException {
        write("config/bot.toml", "database-url = '" + HostDefaults.DATABASE_URL + "'");

        assertThat(files(PROVIDED).config().databaseUrl()).isEqualTo(HostDefaults.DATABASE_URL);
        assertThat(files(PROVIDED).warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "bot.toml, config/bot.toml",
        "bot.toml.txt, config/bot.toml",
        "config/bot.toml.TXT, config/bot.toml",
        "config/bot.toml.toml, config/bot.toml",
        ".env.txt, .env",
        "config/.env, .env",
        "de.properties, config/lang/de.properties",
        "lang/ko_KR.properties, config/lang/ko_KR.properties",
        "config/de.properties, config/lang/de.properties",
        "config/lang/de.properties.txt, config/lang/de.properties"
    })
    void aMisplacedFileIsNamedWithItsPlace(String wrong, String right) throws IOException {
        write(wrong, "");

        assertThat(files(Map.of()).warnings())
                .singleElement()
                .asString()
                .startsWith(folder.resolve(wrong) + " ")
                .endsWith(" " + folder.resolve(right));
    }

    @Test
    void filesInTheirPlaceAndOtherProgramsGetNoWarning() throws IOException {
        for (String name :
                ".env .env.example app.properties config/bot.toml config/bot.example.toml config/lang/de.properties"
                        .split(" ")) {
            write(name, "");
        }

        assertThat(files(Map.of()).warnings()).isEmpty();
    }

    @Test
    void languagesBelongBesideANamedConfigFile() throws IOException {
        write("config/bot.toml", "");
        write("config/lang/de.properties", "");
        write("other/bot.toml", "");

        assertThat(new HostFiles(Map.of(), folder, Optional.of(folder.resolve("other/bot.toml"))).warnings())
                .singleElement()
                .asString()
                .endsWith(folder.resolve("other/lang/de.properties").toString());
    }

    private static void assertAsksToChoose(HostFiles files) {
        assertThatThrownBy(files::databaseUrl).isInstanceOf(ConfigException.class);
        assertThatThrownBy(files::config)
                .hasMessageContainingAll("TICTACTOE_DATABASE_URL", HostDefaults.DATABASE_URL)
                .hasMessageNotContaining("hunter2");
    }

    private static void assertWarnsOfTheDatabase(HostFiles files) {
        assertThat(files.config().databaseUrl()).isEqualTo(HostDefaults.DATABASE_URL);
        assertThat(files.warnings())
                .singleElement()
                .asString()
                .contains("TICTACTOE_DATABASE_URL")
                .doesNotContain("hunter2");
    }

    private HostFiles files(Map<String, String> variables) {
        return new HostFiles(variables, folder, Optional.empty());
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }
}
