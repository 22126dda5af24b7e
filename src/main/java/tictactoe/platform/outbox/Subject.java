package tictactoe.platform.outbox;

import java.time.Instant;
import java.util.Optional;
import tictactoe.platform.discord.Draft;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.OutboxStore.Urgency;

/** One version of something that a stored message shows. This is all that the outbox knows of it. */
public interface Subject extends Draft {
    /** What the outbox has found out. What follows from it is the subject's business. */
    enum Report {
        /** This version is on show. */
        SHOWN,
        /** It has no message, and Discord has refused to make one. It is tried again while it is worth posting. */
        REFUSED,
        /** It has no message, and will get none. */
        NEVER_POSTED,
        MESSAGE_GONE,
        THREAD_LOCKED,
        CHANNEL_GONE
    }

    Address address();

    /** What the log calls it. */
    String kind();

    Urgency urgency();

    /** Whether a first message would still mean anything. */
    boolean isWorthPosting(Instant now);

    /** The newest version, wherever that shows. */
    Subject latest();

    void report(Report report);

    /** Hears of its new message, once that is stored. */
    void postedIn(long message);

    /** Whether its message is to be deleted. */
    default boolean isRetracted() {
        return false;
    }

    /** What is left in a message that a newer one has replaced. */
    default Optional<MessageBody> whenMoved() {
        return Optional.empty();
    }

    /** What takes its place if Discord made its message private, unless that will do. */
    default Optional<MessageBody> whenHidden() {
        return Optional.empty();
    }
}
