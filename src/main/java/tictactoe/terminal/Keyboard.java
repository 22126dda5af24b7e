package tictactoe.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import okhttp3.MediaType;
import okhttp3.ResponseBody;
import okio.Okio;

/** The lines that a player types. */
record Keyboard(Reader reader) {
    private static final int LONGEST_LINE = 200;

    /** A byte order mark, which PowerShell's pipes begin with, overrides the encoding. ASCII means that none is set. */
    static Keyboard of(InputStream stream, Charset charset) {
        Charset usual = charset.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : charset;
        MediaType type = MediaType.get("text/plain; charset=" + usual.name());
        return new Keyboard(
                ResponseBody.create(Okio.buffer(Okio.source(stream)), type, -1).charStream());
    }

    /** The next line, cut short if it is far too long for a move; empty once the input has ended or is closed. */
    Optional<String> line() {
        StringBuilder line = new StringBuilder();
        try {
            for (int next = reader.read(); next != '\n'; next = reader.read()) {
                // Started with its input closed, Java opens a binary file of its own in that place.
                if (next == 0 || (next < 0 && line.isEmpty())) {
                    return Optional.empty();
                }
                if (next < 0) {
                    break;
                }
                if (line.length() < LONGEST_LINE) {
                    line.append((char) next);
                }
            }
        } catch (IOException closed) {
            return Optional.empty();
        }
        return Optional.of(Typed.plain(line.toString()));
    }
}
