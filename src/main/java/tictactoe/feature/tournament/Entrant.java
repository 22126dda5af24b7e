package tictactoe.feature.tournament;

import java.time.Instant;
import java.util.Optional;

/**
 * A member who has joined.
 *
 * @param present false once they have left, which keeps their points
 */
record Entrant(long member, boolean present, Optional<Ticket> waiting) {
    /** A request for one game. Its id is that of the click, and a pair's game takes one of the two. */
    record Ticket(long id, long member, Instant since) {}
}
