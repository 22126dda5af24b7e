package tictactoe.standin;

import java.util.List;

/**
 * The bot's first response to a command or a click.
 *
 * @param message the new message, or else the one that was clicked; null for a command whose answer was lost
 * @param followUps the further messages sent with the same token; the list grows as they come
 */
public record Answer(Kind kind, Message message, List<Message> followUps) {
    public enum Kind {
        REPLY,
        DEFERRED_REPLY,
        EDIT,
        DEFERRED_EDIT,
        /** A scripted fault turned the response down. */
        LOST
    }

    /** Whether it is a new message that only the member who acted can see. */
    public boolean isPrivate() {
        return (kind == Kind.REPLY || kind == Kind.DEFERRED_REPLY) && message.isPrivate();
    }

    public String text() {
        return message.text();
    }
}
