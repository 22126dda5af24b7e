package tictactoe.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
    private static final Languages BUNDLED = Languages.bundled();
    private static final Words ENGLISH = BUNDLED.english();
    private static final Pattern MARKDOWN = Pattern.compile("`[^`]*`|\\*\\*|###|\n");

    static List<String> codes() {
        return BUNDLED.codes();
    }

    @ParameterizedTest
    @MethodSource("codes")
    void hasTheKeysPlaceholdersAndMarkdownOfEnglish(String code) {
        Words words = Languages.resource(code);

        assertThat(words.texts().keySet()).isEqualTo(ENGLISH.texts().keySet());
        for (String key : ENGLISH.texts().keySet()) {
            assertThat(words.placeholders(key)).as(key).isEqualTo(ENGLISH.placeholders(key));
            assertThat(markdown(words.say(key))).as(key).isEqualTo(markdown(ENGLISH.say(key)));
        }
    }

    @ParameterizedTest
    @MethodSource("codes")
    void keepsDiscordsLengthLimits(String code) {
        assertThat(new LanguageValidator(ENGLISH).firstFault(BUNDLED.find(code).orElseThrow()))
                .isEmpty();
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
        "bn-BD,bn",
        "ar-EG,ar",
        "id,id",
        "ja-JP,ja"
    })
    void findsTheLanguageOfALocale(String locale, String code) {
        assertThat(BUNDLED.find(locale).map(Words::code)).contains(code);
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "ko", "zh-CN", ""})
    void findsNothingForAnUnknownLocale(String locale) {
        assertThat(BUNDLED.find(locale)).isEmpty();
    }

    private static List<String> markdown(String text) {
        return MARKDOWN.matcher(text).results().map(MatchResult::group).sorted().toList();
    }

    /** In many languages a bare "reply" is also the word for a puzzle's answer. */
    @ParameterizedTest
    @CsvSource({
        "en,opponent",
        "de,gegenüber",
        "es,rival",
        "fr,adversaire",
        "id,lawan",
        "it,avversario",
        "nl,tegenstander",
        "pl,przeciwnik",
        "pt-BR,oponente",
        "ru,соперник",
        "sr,противник",
        "tr,rakib",
        "vi,đối thủ",
        "ja,相手",
        "th,อีกฝ่าย",
        "bn,প্রতিপক্ষ",
        "ar,خصم"
    })
    void aPuzzleSaysThatTheReplyIsTheOpponents(String code, String opponent) {
        Words words = Languages.resource(code);
        for (String status : List.of("playing", "held", "lost", "too-slow")) {
            assertThat(words.say("puzzle." + status).toLowerCase(Locale.ROOT)).containsSubsequence(opponent, "{cell}");
        }
    }
}
