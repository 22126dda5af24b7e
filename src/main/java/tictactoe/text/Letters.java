package tictactoe.text;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The emoji of the letters A to Z. Two that touch turn into a flag. */
public final class Letters {
    private static final int A = 0x1F1E6;
    private static final int Z = 0x1F1FF;
    private static final String ZERO_WIDTH_SPACE = "\u200B";

    private Letters() {}

    public static boolean isLetter(String emoji) {
        return emoji.length() == 2 && emoji.codePointAt(0) >= A && emoji.codePointAt(0) <= Z;
    }

    /** Any emoji, in a form that another can follow. */
    static String apart(String emoji) {
        return isLetter(emoji) ? emoji + ZERO_WIDTH_SPACE : emoji;
    }

    /** The first so many, in a row. */
    static String row(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> Character.toString(A + index))
                .collect(Collectors.joining(ZERO_WIDTH_SPACE));
    }
}
