package tictactoe.platform.outbox;

import tictactoe.common.Venue;
import tictactoe.platform.outbox.OutboxStore.Book;

/**
 * One version of a stored row, and where it shows.
 *
 * @param id also the nonce of its post
 * @param message 0 until Discord has said
 * @param isPrivate whether only the member who asks for its message is to see that
 */
public record Address(Book book, long id, int version, Venue venue, long message, boolean isPrivate) {
    /** Whether the bot's own token may post or edit it. Otherwise there are only clicks, and their tokens. */
    boolean hasChannelRoute() {
        return venue.installed() && !isPrivate;
    }

    boolean isPosted() {
        return message != 0;
    }

    long channel() {
        return venue.channel();
    }

    Address in(long other) {
        return new Address(book, id, version, venue, other, isPrivate);
    }
}
