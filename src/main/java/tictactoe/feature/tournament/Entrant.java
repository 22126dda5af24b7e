package tictactoe.feature.tournament;

import java.time.Instant;
import java.util.Optional;

/**
 * A member who has joined.
 *
 * @param present false once they have left, which keeps their points
 */
record Entrant(Scoreboard.Line line, boolean present, Optional<Ticket> waiting) {
    /** A request for one game. Its id is that of the click, and a pair's game takes one of the two. */
    record Ticket(long id, long member, Instant since) {
        /** A game keeps its id, so one that is given back needs another. */
        static Ticket givenBack(long game, long member, Instant since) {
            return new Ticket(Digest.id(game + " " + member), member, since);
        }
    }

    long member() {
        return line.member();
    }
}
