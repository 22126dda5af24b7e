package tictactoe.service;

import tictactoe.game.Venue;

/**
 * Who asks for something, and where.
 *
 * @param id the interaction's id
 */
public record Request(long id, long member, Venue venue) {
    public long channel() {
        return venue.channel();
    }

    public long server() {
        return venue.server();
    }
}
