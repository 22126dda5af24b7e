package tictactoe.terminal;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Map;
import java.util.stream.Collectors;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** An output stream that is sent only what it can show. */
final class Screen {
    private static final Symbols LETTERS = new Symbols("X ", "O ", ". ", "* ", "  ", "X<", "O<");
    private static final Map<String, String> PLAIN_PUNCTUATION = Map.of("·", "-", "–", "-", "…", "...", "’", "'");

    private final PrintWriter writer;
    private final Charset charset;
    private final Symbols symbols;

    /** Takes the terminal's type as {@code TERM} gives it, since some read UTF-8 and yet have no emoji. */
    Screen(OutputStream stream, Charset charset, String type) {
        this.writer = new PrintWriter(stream, true, charset);
        this.charset = charset;
        boolean emoji = charset.newEncoder().canEncode(Symbols.EMOJI.x()) && !type.matches("dumb|linux|vt\\d+");
        this.symbols = emoji ? Symbols.EMOJI : LETTERS;
    }

    boolean canSpell(Words words) {
        String letters = String.join("", words.texts().values()).replaceAll("\\P{L}", "");
        return charset.newEncoder().canEncode(letters);
    }

    Symbols symbols() {
        return symbols;
    }

    void say(String text) {
        fit(text).lines().forEach(writer::println);
    }

    void skipLine() {
        writer.println();
    }

    void prompt(String text) {
        writer.print(fit(text) + " ");
        writer.flush();
    }

    private String fit(String text) {
        CharsetEncoder encoder = charset.newEncoder();
        return text.replace("**", "")
                .replace("`", "")
                .codePoints()
                .mapToObj(Character::toString)
                .map(sign -> encoder.canEncode(sign) ? sign : PLAIN_PUNCTUATION.getOrDefault(sign, substitute(sign)))
                .collect(Collectors.joining());
    }

    /** Many languages group digits with a space that ASCII lacks. */
    private static String substitute(String sign) {
        return Character.isSpaceChar(sign.codePointAt(0)) ? " " : "";
    }
}
