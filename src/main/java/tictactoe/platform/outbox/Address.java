package tictactoe.platform.outbox;

import tictactoe.common.Venue;
import tictactoe.platform.outbox.OutboxStore.Book;

/**
 * One version of a stored row, and where it shows.
 *
 * @param id also the nonce of its post
 * @param message 0 until Discord has said
 */
public record Address(Book book, long id, int version, Venue venue, long message) {
    boolean isPosted() {
        return message != 0;
    }

    long channel() {
        return venue.channel();
    }

    Address in(long other) {
        return new Address(book, id, version, venue, other);
    }
}
