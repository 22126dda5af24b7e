package tictactoe.service;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tictactoe.game.Table;

/** Where tables are kept. Any method may throw {@link StoreException}. */
public interface TableStore {
    Optional<Table> find(long id);

    List<Table> liveIn(long channel);

    /** Live tables on these shards whose deadline has passed, longest overdue first. */
    List<Table> overdue(Instant now, int shardCount, Set<Integer> shards, int limit);

    /**
     * Writes all of these tables or none, and with them the results and rating changes of any that have just ended.
     *
     * @return the tables as stored, or nothing if any does not follow directly from the stored version
     */
    List<Table> save(List<Table> tables);

    /** Notes the message that shows a table, unless a newer one already does. */
    void attach(long id, long message);
}
