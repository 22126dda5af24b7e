package tictactoe.app;

import java.util.regex.Pattern;

/** A mistake in the host's setup. The message is one line that says where it is and how to put it right. */
final class ConfigException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    // Messages quote names and paths, and a token may have been pasted in place of either, and be cut short.
    private static final Pattern TOKEN =
            Pattern.compile("(?<![\\w-])[\\w-]{20,}\\.[\\w-]{5,}\\.([\\w-]*\\.{3}|[\\w-]{20,})");

    ConfigException(String line) {
        super(TOKEN.matcher(line).replaceAll("[a token]").replaceAll("[\\v\\p{Cntrl}]+", " "));
    }
}
