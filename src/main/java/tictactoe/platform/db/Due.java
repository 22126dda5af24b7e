package tictactoe.platform.db;

import java.time.Instant;
import java.util.Set;

/** A row that has needed attention since a moment. */
public record Due(long id, long channel, Instant since) {
    /** Sorts before every other. */
    public static final Due FIRST = new Due(Long.MIN_VALUE, 0, Instant.EPOCH);

    /** Asks for the rows on these shards that are due by now: those that follow {@code after}, by time and then id. */
    public record Query(Instant now, int shardCount, Set<Integer> shards, Due after, int limit) {}
}
