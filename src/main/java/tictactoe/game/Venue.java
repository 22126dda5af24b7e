package tictactoe.game;

/**
 * Where a game is played.
 *
 * @param server {@link #NO_SERVER} in a direct message
 * @param installed whether the bot has joined that server
 * @param locale the language spoken there, as Discord gave it
 */
public record Venue(long channel, long server, boolean installed, String locale) {
    public static final long NO_SERVER = 0;

    public boolean isServer() {
        return server != NO_SERVER;
    }

    public boolean isJoinedServer() {
        return isServer() && installed;
    }
}
