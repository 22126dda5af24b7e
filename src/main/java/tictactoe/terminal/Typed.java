package tictactoe.terminal;

import java.text.Normalizer;

/** What a person types, on whichever keyboard. */
final class Typed {
    private Typed() {}

    /** With ASCII for full-width letters and for any script's digits and commas, and nothing invisible. */
    static String plain(String typed) {
        StringBuilder plain = new StringBuilder();
        Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[،、]", ",")
                .codePoints()
                .map(sign -> Character.isDigit(sign) ? '0' + Character.digit(sign, 10) : sign)
                .forEach(plain::appendCodePoint);
        return plain.toString().strip();
    }
}
