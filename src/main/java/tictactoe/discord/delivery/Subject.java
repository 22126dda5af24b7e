package tictactoe.discord.delivery;

import java.time.Instant;
import java.util.Optional;
import tictactoe.discord.view.MessageBody;
import tictactoe.service.store.PaintStore.Backlog;

/** One version of something that a message shows. The defaults suit a notice, which is not stored and is tried once. */
public interface Subject {
    long NO_MESSAGE = 0;

    /**
     * Where a subject shows.
     *
     * @param id that of the interaction that opened it, if one did
     * @param joined whether the bot can write there with its own token
     */
    record Address(long id, long channel, long message, boolean joined) {
        boolean isPosted() {
            return message != NO_MESSAGE;
        }

        boolean openedBy(Route.Interaction interaction) {
            return id == interaction.id();
        }

        Route channelRoute() {
            return isPosted() ? new Route.ChannelEdit(channel, message) : new Route.ChannelPost(channel, id);
        }

        long key() {
            return isPosted() ? message : id;
        }
    }

    Address address();

    int version();

    MessageBody body();

    /** What the same message should show now. */
    default Subject latest() {
        return this;
    }

    /** Takes note of the new message that this has landed in, and gives what that message is about. */
    default Subject postedAs(Transport.Landed landed) {
        return this;
    }

    default void shown() {}

    /** Empty if the message is known to be up to date. */
    default Optional<Backlog> backlog() {
        return Optional.of(new Backlog(Instant.EPOCH, Optional.empty()));
    }

    /** With none, this version needs no more paint. */
    default void setBacklog(Optional<Backlog> backlog) {}

    /** Until when a post through the channel would make no twin. */
    default Optional<Instant> postUntil() {
        return Optional.empty();
    }

    /** Only the first call counts. */
    default void allowPost(Instant until) {}

    /** Whether its message is to be deleted. */
    default boolean isRetracted() {
        return false;
    }

    /** Leaves out of the body whatever Discord may have objected to. False if there is no such thing. */
    default boolean simplify() {
        return false;
    }

    /** It has no message, and Discord will take none. */
    default void neverPosted() {}

    default void messageGone() {}

    default void channelGone() {}
}
