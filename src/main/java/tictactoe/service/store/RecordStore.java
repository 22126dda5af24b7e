package tictactoe.service.store;

import java.time.Instant;
import java.time.YearMonth;
import java.util.Optional;
import tictactoe.community.Leaderboard;
import tictactoe.community.Score;
import tictactoe.community.Standing;
import tictactoe.community.Stats;
import tictactoe.rules.Variant;

/** Reads the records, which {@link MatchStore#save} keeps up. Any method may throw {@link StoreException}. */
public interface RecordStore {
    Stats stats(long guild, Variant variant, long member, long caller);

    /** The tournaments that a member has won. */
    int titles(long guild, long member);

    /** By {@link Rating#atLeast}. No table has the members whom a moderator has denied. */
    Leaderboard<Standing> ratings(Variant variant, Leaderboard.Query query);

    Leaderboard<Score> month(Variant variant, YearMonth month, Leaderboard.Query query);

    Optional<Long> monthLeader(long guild, Variant variant, YearMonth month);

    /** The streaks that are still going, of those who have solved a puzzle on the guild. */
    Leaderboard<Integer> streaks(Leaderboard.Query query);

    /** Clears one member's records on a guild, or everyone's. */
    void clear(long guild, Optional<Long> member, Instant now);

    void forgetMonthsBefore(YearMonth month);

    /** Two members' rated games against each other on this guild, in the 24 hours before a moment. */
    int ratedInADay(long guild, long member, long rival, Instant until);
}
