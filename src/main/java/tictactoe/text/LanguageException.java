package tictactoe.text;

import java.nio.file.Path;

/** A mistake in a host's language files. The message is one line that says where it is. */
public final class LanguageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    LanguageException(Path place, String fault) {
        super((place + ": " + fault).replaceAll("[\\v\\p{Cntrl}]+", " "));
    }
}
