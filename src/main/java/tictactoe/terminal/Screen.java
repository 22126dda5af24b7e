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
    /** Nobody reads any more, or the disk is full. */
    static final class ClosedException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        ClosedException() {
            super("cannot write the output: it is closed, or its disk is full");
        }
    }

    private static final Symbols LETTERS = new Symbols("X ", "O ", ". ", "* ", "  ", "X<", "O<");
    private static final Map<String, String> PLAIN_PUNCTUATION = Map.of("·", "-", "–", "-", "…", "...", "’", "'");

    private final PrintWriter writer;
    private final Charset charset;
    private final Symbols symbols;
    private boolean needed = true;

    /** Takes the terminal's type as {@code TERM} gives it, since some read UTF-8 and yet have no emoji. */
    Screen(OutputStream stream, Charset charset, String type) {
        this.writer = new PrintWriter(stream, true, charset);
        this.charset = charset;
        boolean emoji = charset.newEncoder().canEncode(Symbols.EMOJI.x()) && !type.matches("dumb|linux|vt\\d+");
        this.symbols = emoji ? Symbols.EMOJI : LETTERS;
    }

    /** Lets it be closed from the start. One that closes later has lost its reader, and still ends the command. */
    Screen optional() {
        needed = false;
        return this;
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
        flush();
    }

    void skipLine() {
        writer.println();
        flush();
    }

    void prompt(String text) {
        writer.print(fit(text) + " ");
        flush();
    }

    private void flush() {
        if (!writer.checkError()) {
            needed = true;
        } else if (needed) {
            throw new ClosedException();
        }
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
