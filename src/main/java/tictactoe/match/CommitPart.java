package tictactoe.match;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Match;

/** Something that must change together with a match, or may forbid its change. */
public interface CommitPart {
    /** A commit that concerns no part is one statement, with no transaction. */
    boolean concerns(Match match);

    /**
     * Runs in the transaction that has written a new or live match's next version. So it hears of an end exactly once.
     *
     * @return the match with anything that it is now to show, or nothing to refuse the commit
     */
    Optional<Match> onCommit(Handle handle, Match match, Instant now);

    /** Runs in the transaction that changes a match which had already ended, as the offer of a rematch does. */
    default void afterEnd(Handle handle, Match match, Instant now) {}
}
