package tictactoe.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostLanguagesTest {
    private static final String[] ALWAYS_LISTED = {"en", "th", "tr", "bn", "es", "pt-BR", "fr", "de"};

    private final Languages bundled = Languages.bundled();

    @TempDir
    private Path folder;

    @Test
    void aMissingFolderChangesNothing() {
        assertThat(bundled.withFilesIn(folder.resolve("lang")).codes()).isEqualTo(bundled.codes());
    }

    @Test
    void anOverrideSavedOnWindowsReplacesOnlyItsOwnTexts() throws IOException {
        write("PT_br.Properties", "\uFEFFbutton.hint = Sugestão\r\n");

        Words words = load().find("pt-BR").orElseThrow();

        assertThat(words.say("button.hint")).isEqualTo("Sugestão");
        assertThat(words.say("button.undo")).isEqualTo("Desfazer");
        assertThat(load().codes()).isEqualTo(bundled.codes());
    }

    @Test
    void aNewLanguageGoesByItsCodeAndFallsBackToEnglish() throws IOException {
        write("fi.properties", "button.hint = Vihje");

        Words words = load().find("fi").orElseThrow();

        assertThat(words.say("button.hint")).isEqualTo("Vihje");
        assertThat(words.say("button.undo")).isEqualTo("Undo");
        assertThat(words.say("language.name")).isEqualTo("fi");
    }

    @Test
    void aRegionalFileFallsBackToItsLanguage() throws IOException {
        write("es-419.properties", "button.hint = Ayuda");

        assertThat(load().find("es-419").orElseThrow().say("button.undo")).isEqualTo("Deshacer");
        assertThat(load().find("es-ES").orElseThrow().say("button.hint")).isEqualTo("Pista");
    }

    @ParameterizedTest
    @CsvSource({
        "de-DE, de",
        "ko_KR, ko",
        "zh_Hans, zh-CN",
        "zh_Hant_TW, zh-TW",
        "nb_NO, no",
        "sv_SE, sv-SE",
        "JA-jp, ja"
    })
    void aFileNamedByATranslationSiteServesDiscordsLocaleAndItsOwnCode(String name, String locale) throws IOException {
        write(name + ".properties", "button.hint = Own");
        String own = LanguageCodes.read(name).orElseThrow();

        Languages languages = load();

        assertThat(languages.find(locale).orElseThrow().say("button.hint")).isEqualTo("Own");
        assertThat(languages.find(own)).isEqualTo(languages.find(locale));
        assertThat(languages.codes()).contains(own, locale);
        assertThat(languages.choices())
                .filteredOn(code -> !bundled.codes().contains(code) || code.equals(locale))
                .containsExactly(locale);
    }

    @Test
    void aVarietyOrASecondFileLeavesItsLanguageAlone() throws IOException {
        write("fr-CA.properties", "button.hint = Indice du Canada");
        write("de-DE.properties", "button.hint = Eins");
        write("de.properties", "button.hint = Zwei");

        assertThat(load().find("fr")).isEqualTo(bundled.find("fr"));
        assertThat(load().find("de-DE").orElseThrow().say("button.hint")).isEqualTo("Eins");
        assertThat(load().find("de").orElseThrow().say("button.hint")).isEqualTo("Zwei");
    }

    @Test
    void noBreakSpacesCountOnlyWithinAText() throws IOException {
        write("fr.properties", "\u00A0button.hint\u00A0=\u00A0Aide\u00A0!");

        assertThat(load().find("fr").orElseThrow().say("button.hint")).isEqualTo("Aide\u00A0!");
    }

    @Test
    void aLongKeyIsQuotedInPart() throws IOException {
        write("de.properties", "k".repeat(200_000));

        assertRefused("de.properties", "k".repeat(60) + "... is not a known key");
    }

    @Test
    void otherFilesAreIgnored() throws IOException {
        write("notes.txt", "to do");
        write("._it.properties", "\0");

        assertThat(load().codes()).isEqualTo(bundled.codes());
    }

    @ParameterizedTest
    @CsvSource({
        "de.properties, button.hnit = Tipp, button.hnit is not a known key",
        "de.properties, button.hint =, button.hint is empty",
        "de.properties, board.thinking = {spieler} denkt, board.thinking has the unknown placeholder {spieler}",
        "de.properties, button.hint = C:\\users, has a \\u without four hex digits",
        "auto.properties, button.hint = Tipp, is not named after a language code"
    })
    void aMistakeIsNamedWithItsFile(String file, String content, String fault) throws IOException {
        write(file, content);

        assertRefused(file, fault);
    }

    @ParameterizedTest
    @CsvSource({
        "command.menu,32",
        "command.stats,100",
        "level.easy,100",
        "language.name,95",
        "button.hint,80",
        "end.draw,300"
    })
    void aTextMayFillItsRoomButNoMore(String key, int room) throws IOException {
        write("de.properties", key + "=" + "a".repeat(room));
        assertThat(load().find("de").orElseThrow().say(key).length()).isEqualTo(room);

        write("de.properties", key + "=" + "a".repeat(room + 1));
        assertRefused("de.properties", key + " is " + (room + 1) + " characters long");
    }

    @Test
    void theWholeHelpMustFitInOneMessage() throws IOException {
        write("de.properties", "help.play=" + "a".repeat(2000) + "\nhelp.stored=" + "a".repeat(2000));

        assertRefused("de.properties", "help.play with help.stored is");
    }

    @Test
    void theListOfCommandsMustFitInOneMessage() throws IOException {
        write("de.properties", "help.commands=" + "a".repeat(3900));

        assertRefused("de.properties", "help.commands with the command list is");
    }

    @ParameterizedTest
    @CsvSource({"ISO-8859-1, button.back is not UTF-8", "UTF-16LE, is not UTF-8"})
    void anotherEncodingIsRefused(Charset charset, String fault) throws IOException {
        Files.writeString(folder.resolve("de.properties"), "button.back = Zurück", charset);

        assertRefused("de.properties", fault);
    }

    @Test
    void utf16WithItsMarkIsRead() throws IOException {
        Files.writeString(folder.resolve("de.properties"), "button.back = Züruck", StandardCharsets.UTF_16);

        assertThat(Languages.bundled()
                        .withFilesIn(folder)
                        .find("de")
                        .orElseThrow()
                        .say("button.back"))
                .isEqualTo("Züruck");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "Italiano"  | Italiano
            'Italiano'  | Italiano
            “Italiano”  | Italiano
            "a" or "b"  | "a" or "b"
            """)
    void quotesAroundAWholeTextAreDropped(String written, String meant) throws IOException {
        write("it.properties", "language.name = " + written);

        assertThat(Languages.bundled()
                        .withFilesIn(folder)
                        .find("it")
                        .orElseThrow()
                        .say("language.name"))
                .isEqualTo(meant);
    }

    @Test
    void aRetiredKeyIsPassedOverWithAWarning() throws IOException {
        write("it.properties", "help.boards = Tavole");

        assertThat(Languages.bundled().withFilesIn(folder).warnings())
                .singleElement()
                .asString()
                .contains("it.properties", "help.boards");
    }

    @Test
    void twoFilesForOneLanguageAreRefused() throws IOException {
        write("pt-BR.properties", "");
        write("pt_BR.properties", "");

        assertRefused("pt_BR.properties", "is a second file for pt-BR");
    }

    @Test
    void sixteenLanguagesMayBeAddedAndEachIsAChoice() throws IOException {
        List<String> added = add(16);
        write("ar.properties", "");

        assertThat(load().choices())
                .startsWith(ALWAYS_LISTED)
                .containsAll(added)
                .hasSize(24);
        assertThat(load().codes()).containsAll(bundled.codes());

        write("zu.properties", "");
        assertRefused("zu.properties", "is one language too many");
    }

    @Test
    void aHostsFileForABundledLanguageWinsAndKeepsItAChoice() throws IOException {
        add(14);
        write("ja.properties", "button.hint = 助言");

        assertThat(load().choices())
                .startsWith(ALWAYS_LISTED)
                .endsWith("qan", "ja", "ar")
                .hasSize(24);
        assertThat(load().find("ja").orElseThrow().say("button.hint")).isEqualTo("助言");
        assertThat(load().find("ja").orElseThrow().say("button.undo")).isEqualTo("待った");
    }

    @Test
    void withoutFilesEveryBundledLanguageIsAChoice() {
        assertThat(load().choices()).isEqualTo(bundled.codes());
    }

    @ParameterizedTest
    @CsvSource({
        "he, RIGHT_TO_LEFT",
        "iw, RIGHT_TO_LEFT",
        "fa-IR, RIGHT_TO_LEFT",
        "pa-Arab, RIGHT_TO_LEFT",
        "ug-Latn, LEFT_TO_RIGHT",
        "fi, LEFT_TO_RIGHT"
    })
    void theCodeOfAFileGivesItsDirection(String name, Direction direction) throws IOException {
        write(name + ".properties", "");

        Languages languages = load();
        String code = languages.codes().get(bundled.codes().size());
        assertThat(languages.find(code).orElseThrow().direction()).isEqualTo(direction);
    }

    private List<String> add(int count) throws IOException {
        List<String> codes = IntStream.range(0, count)
                .mapToObj(index -> "qa" + (char) ('a' + index))
                .toList();
        for (String code : codes) {
            write(code + ".properties", "");
        }
        return codes;
    }

    private void write(String name, String content) throws IOException {
        Files.writeString(folder.resolve(name), content);
    }

    private Languages load() {
        return bundled.withFilesIn(folder);
    }

    private void assertRefused(String file, String fault) {
        assertThatThrownBy(this::load)
                .isInstanceOf(LanguageException.class)
                .hasMessageStartingWith(folder.resolve(file) + ": " + fault);
    }
}
