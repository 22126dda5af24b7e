package tictactoe.platform.discord;

/** What the gateway has told of guilds' channels and roles. */
public interface Channels {
    /** Threads are not all announced, so this is true of any channel that is not known. */
    boolean mayBeThread(long channel);

    /** Whether the bot is known to lack the permission to post there. */
    boolean barsBot(long channel);

    /** Whether a guild that is available has no such role or channel. An archived thread is not told of either. */
    boolean lacks(long guild, long id);

    /** Whether it is known to be a private thread. */
    boolean isPrivateThread(long channel);

    /** Whether the bot's mention of a role is known to ping nobody. */
    boolean barsMention(long guild, long role);
}
