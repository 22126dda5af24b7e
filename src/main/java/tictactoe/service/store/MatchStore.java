package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tictactoe.game.Match;

/** Where matches are kept. Any method may throw {@link StoreException}. */
public interface MatchStore {
    Optional<Match> find(long id);

    List<Match> liveIn(long channel);

    /** Live matches on these shards whose deadline has passed, longest overdue first. */
    List<Match> overdue(Instant now, int shardCount, Set<Integer> shards, int limit);

    /**
     * Writes all of these matches or none, and with them the results and rating changes of any that have just ended.
     *
     * @return the matches as stored, or nothing if any does not follow directly from the stored version
     */
    List<Match> save(List<Match> matches);

    /** Notes the message that shows a match, unless a newer one already does. */
    void attach(long id, long message);
}
