package tictactoe.platform.discord;

/** One way to write a message, or to ask Discord something. */
public sealed interface Route {
    /** Whether it takes the bot's own token, and not an interaction's. */
    default boolean isByChannel() {
        return !(this instanceof Callback || this instanceof TokenEdit || this instanceof FollowUp);
    }

    record Interaction(long id, String token) {}

    /** An interaction's first answer, which is due within three seconds. */
    record Callback(Interaction interaction, Answer answer) implements Route {
        public enum Answer {
            REPLY,
            EPHEMERAL_REPLY,
            DEFER_REPLY,
            DEFER_EPHEMERAL_REPLY,
            DEFER_EDIT,
            EDIT
        }
    }

    /** Edits what an interaction's first answer made or edited. */
    record TokenEdit(String token) implements Route {}

    record FollowUp(String token, boolean ephemeral) implements Route {}

    record ChannelEdit(long channel, long message) implements Route {}

    record ChannelDelete(long channel, long message) implements Route {}

    /** For a few minutes, Discord answers a second post with the same nonce with the first one's message. */
    record ChannelPost(long channel, long nonce) implements Route {}

    /** Lands if the channel exists, and is no locked thread. */
    record ChannelLookup(long channel) implements Route {}

    /** Asks for nothing but an answer. */
    record Probe() implements Route {}
}
