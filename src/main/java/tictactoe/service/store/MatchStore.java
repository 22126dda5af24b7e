package tictactoe.service.store;

import java.util.List;
import java.util.Optional;
import tictactoe.game.Match;

/** Where matches are kept. A damaged one is set aside, and is then as good as absent.
 * Any method may throw {@link StoreException}. */
public interface MatchStore {
    Optional<Match> find(long id);

    List<Match> liveIn(long channel);

    /** Live matches whose deadline has passed. */
    List<Due> overdue(Due.Query query);

    /** Finished matches whose request for a rematch has passed its deadline. */
    List<Due> rematchesOverdue(Due.Query query);

    /**
     * Writes all of these matches or none, and with them the results and rating changes of any that have just ended.
     * The same write notes that their messages are behind.
     *
     * @return the matches as stored, or nothing if any does not follow directly from the stored version
     */
    List<Match> save(List<Match> matches);

    /** The games whose result a listener has yet to hear of. */
    List<Due> resultsDue(Due.Query query);

    void resultHeard(long id);
}
