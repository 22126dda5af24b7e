package tictactoe.app;

import java.time.Duration;

/** The bot cannot be on Discord. The message is one line for the host. */
sealed class ConnectionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean misconfigured;

    ConnectionException(String line, boolean misconfigured) {
        super(line);
        this.misconfigured = misconfigured;
    }

    /** Discord answered, with an error. */
    static final class Answered extends ConnectionException {
        private static final long serialVersionUID = 1L;

        final int status;
        final int code;
        final Duration retryAfter;

        Answered(String line, int status, int code, Duration retryAfter) {
            super(line, false);
            this.status = status;
            this.code = code;
            this.retryAfter = retryAfter;
        }
    }

    static ConnectionException closed(int code, String meaning) {
        return new ConnectionException("Discord closed the gateway with code " + code + ": " + meaning, false);
    }

    static ConnectionException rejectedToken() {
        return new ConnectionException(
                "Discord rejected the token; reset it on the application's Bot page and set DISCORD_TOKEN again", true);
    }

    /** Whether starting again is pointless until the host changes a setting. */
    boolean isMisconfigured() {
        return misconfigured;
    }
}
