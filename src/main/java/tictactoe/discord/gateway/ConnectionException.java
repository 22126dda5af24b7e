package tictactoe.discord.gateway;

/** The bot cannot be on Discord. The message is one line for the host. */
public final class ConnectionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean misconfigured;

    ConnectionException(String line, boolean misconfigured) {
        super(line);
        this.misconfigured = misconfigured;
    }

    static ConnectionException rejectedToken() {
        return new ConnectionException(
                "Discord rejected the token; reset it on the application's Bot page and set DISCORD_TOKEN again", true);
    }

    /** Whether starting again is pointless until the host changes a setting. */
    public boolean isMisconfigured() {
        return misconfigured;
    }
}
