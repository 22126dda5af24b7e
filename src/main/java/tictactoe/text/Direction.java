package tictactoe.text;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The way that a language is written. Emoji, digits and punctuation follow the text around them, so right-to-left text
 * needs invisible marks to keep them in order. Left-to-right text is never changed.
 */
public enum Direction {
    LEFT_TO_RIGHT,
    RIGHT_TO_LEFT;

    private static final Set<String> LANGUAGES =
            Set.of("ar", "arz", "ckb", "dv", "fa", "he", "ks", "pnb", "prs", "ps", "sd", "syr", "ug", "ur", "yi");
    private static final Set<String> SCRIPTS = Set.of("Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa");

    private static final char LEFT_TO_RIGHT_MARK = 0x200E;
    private static final char RIGHT_TO_LEFT_MARK = 0x200F;
    private static final char LEFT_TO_RIGHT_ISOLATE = 0x2066;
    private static final char FIRST_STRONG_ISOLATE = 0x2068;
    private static final char END_OF_ISOLATE = 0x2069;

    /** The score of a series with its players, and a change with its arrow. */
    private static final Pattern SCORE =
            Pattern.compile("(\\{x} )?\\{xWins}\\P{L}*\\{oWins}( \\{o})?|\\{from}%? ?→ ?\\{to}%?");

    static Direction of(String code) {
        Locale locale = Locale.forLanguageTag(code);
        boolean rightToLeft = locale.getScript().isEmpty()
                ? LANGUAGES.contains(locale.getLanguage())
                : SCRIPTS.contains(locale.getScript());
        return rightToLeft ? RIGHT_TO_LEFT : LEFT_TO_RIGHT;
    }

    /** Rows that each run from left to right, whatever stands above and below them. */
    public String grid(String rows) {
        return this == LEFT_TO_RIGHT
                ? rows
                : rows.lines()
                        .map(row -> row.isEmpty() ? row : LEFT_TO_RIGHT_MARK + row + LEFT_TO_RIGHT_MARK)
                        .collect(Collectors.joining("\n"));
    }

    /** A line that runs this way, although it may begin with a name, a number or a command. */
    public String line(String line) {
        return this == LEFT_TO_RIGHT ? line : RIGHT_TO_LEFT_MARK + line;
    }

    /** A part of a line that keeps its own order: that of its first letter, or left to right if it has none. */
    public String isolated(String part) {
        return this == LEFT_TO_RIGHT ? part : FIRST_STRONG_ISOLATE + part + END_OF_ISOLATE;
    }

    /** The template with each score that spans several placeholders held together. */
    String keepingScores(String template) {
        return this == LEFT_TO_RIGHT
                ? template
                : SCORE.matcher(template).replaceAll(LEFT_TO_RIGHT_ISOLATE + "$0" + END_OF_ISOLATE);
    }
}
