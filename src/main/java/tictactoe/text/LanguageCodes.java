package tictactoe.text;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The codes of languages, as people and translation sites write them. */
public final class LanguageCodes {
    private static final Pattern CODE = Pattern.compile("(?i)[a-z]{2,3}([-_][a-z]{4})?([-_]([a-z]{2}|\\d{3}))?");

    /** Discord and the bundled files leave out a language's home country. Any other, as in de-CH, makes a variety. */
    private static final String AT_HOME = "ar-SA bg-BG bn-BD cs-CZ da-DK de-DE el-GR fi-FI fr-FR hi-IN hr-HR hu-HU"
            + " id-ID it-IT ja-JP ko-KR lt-LT nl-NL no-NO pl-PL ro-RO ru-RU sr-Cyrl sr-Cyrl-RS sr-RS sr-SP th-TH tr-TR"
            + " uk-UA vi-VN";

    private static final Map<String, String> USUAL = usualCodes();

    private LanguageCodes() {}

    /** In the standard's spelling, so that {@code PT_br} gives {@code pt-BR}. Empty if it is no code. */
    public static Optional<String> read(String written) {
        return CODE.matcher(written).matches()
                ? Optional.of(Locale.forLanguageTag(written.replace('_', '-')).toLanguageTag())
                : Optional.empty();
    }

    /** What Discord or the bot calls the same language. */
    public static String usual(String code) {
        return USUAL.getOrDefault(code, code);
    }

    private static Map<String, String> usualCodes() {
        Map<String, String> usual = new HashMap<>(Map.of(
                "nb", "no",
                "nb-NO", "no",
                "zh-Hans", "zh-CN",
                "zh-Hans-CN", "zh-CN",
                "zh-Hant", "zh-TW",
                "zh-Hant-TW", "zh-TW"));
        for (String code : AT_HOME.split(" ", -1)) {
            usual.put(code, code.substring(0, 2));
        }
        return Map.copyOf(usual);
    }
}
