package tictactoe.common;

/**
 * Where a game is played.
 *
 * @param guild {@link #NO_GUILD} in a direct message
 * @param installed whether the bot has joined that guild
 * @param locale the language of the board, unless a setting names one
 */
public record Venue(long channel, long guild, boolean installed, String locale) {
    public static final long NO_GUILD = 0;

    /** What is stored in place of an erased member's direct message. */
    public static final long ERASED_CHAT = 0;

    public boolean isGuild() {
        return guild != NO_GUILD;
    }

    public boolean isJoinedGuild() {
        return isGuild() && installed;
    }

    /** The only chat that the bot is in, outside a guild, is its own with one member. */
    public boolean isChatWithBot() {
        return !isGuild() && installed;
    }
}
