package tictactoe.terminal;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The lines that a player types. */
record Keyboard(Reader reader) {
    private static final int LONGEST_LINE = 200;

    /** The next line, cut short if it is far too long for a move; empty at the end of input. */
    Optional<String> line() {
        try {
            StringBuilder line = new StringBuilder();
            for (int next = reader.read(); next != '\n'; next = reader.read()) {
                if (next < 0) {
                    return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
                }
                if (line.length() < LONGEST_LINE) {
                    line.append((char) next);
                }
            }
            return Optional.of(line.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
