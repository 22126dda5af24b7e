package tictactoe.service.store;

import java.time.Instant;
import tictactoe.community.Leaderboard;
import tictactoe.community.Stats;
import tictactoe.rules.Variant;

/** Reads the records, which {@link MatchStore#save} keeps up. Any method may throw {@link StoreException}. */
public interface RecordStore {
    Stats stats(long guild, Variant variant, long member, long caller);

    /** A page past the end gives the last one. */
    Leaderboard leaderboard(long guild, Variant variant, int page, long caller, Instant now);

    /** Two members' rated games against each other on this guild, in the 24 hours before a moment. */
    int ratedInADay(long guild, long member, long rival, Instant until);
}
