package tictactoe.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogueTest {
    private static final Catalogue BUNDLED = Catalogue.bundled();
    private static final Words ENGLISH = BUNDLED.english();
    private static final Pattern MARKDOWN = Pattern.compile("`[^`]*`|\\*\\*|###|\n");

    static List<String> codes() {
        return BUNDLED.codes();
    }

    @ParameterizedTest
    @MethodSource("codes")
    void hasTheKeysPlaceholdersAndMarkdownOfEnglish(String code) {
        Words words = BUNDLED.find(code).orElseThrow();

        assertEquals(ENGLISH.texts().keySet(), words.texts().keySet());
        for (String key : ENGLISH.texts().keySet()) {
            assertEquals(ENGLISH.placeholders(key), words.placeholders(key), key);
            assertEquals(markdown(ENGLISH.say(key)), markdown(words.say(key)), key);
        }
    }

    @ParameterizedTest
    @MethodSource("codes")
    void keepsDiscordsLengthLimits(String code) {
        assertEquals(
                Optional.empty(),
                new Proofreader(ENGLISH).firstFault(BUNDLED.find(code).orElseThrow()));
    }

    @ParameterizedTest
    @CsvSource({
        "es-ES,es",
        "es-419,es",
        "en-GB,en",
        "en-US,en",
        "pt-BR,pt-BR",
        "fr,fr",
        "de,de",
        "th,th",
        "tr,tr",
        "bn-BD,bn"
    })
    void findsTheLanguageOfALocale(String locale, String code) {
        assertEquals(Optional.of(code), BUNDLED.find(locale).map(Words::code));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "ja", "zh-CN", ""})
    void findsNothingForAnUnknownLocale(String locale) {
        assertEquals(Optional.empty(), BUNDLED.find(locale));
    }

    private static List<String> markdown(String text) {
        return MARKDOWN.matcher(text).results().map(MatchResult::group).sorted().toList();
    }
}
