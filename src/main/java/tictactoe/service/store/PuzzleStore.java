package tictactoe.service.store;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tictactoe.game.Venue;
import tictactoe.puzzle.DailyPost;
import tictactoe.puzzle.PuzzleProgress;

/** Progress with puzzles, and guilds' daily posts. Any method may throw {@link StoreException}. */
public interface PuzzleStore {
    PuzzleProgress progress(long member);

    /** Changes a member's progress under a lock. If that solves a puzzle, it counts for the venue's guild too. */
    PuzzleProgress advance(long member, Venue venue, UnaryOperator<PuzzleProgress> change);

    Optional<Long> channel(long guild);

    /** The first post is due at once, even if it was given up earlier that day. */
    void postIn(Venue venue, LocalDate today);

    /** Whether Discord refused the last try to post. */
    boolean isRefused(long guild);

    void setRefused(Venue venue, boolean refused);

    void stopPosting(long guild);

    /** The guilds whose daily post is due. */
    List<Due> due(Due.Query query);

    /** Adds the day's notice, unless the channel has had it or the posts rest. */
    void post(long guild, LocalDate today);

    DailyPost dailyPost(long guild, LocalDate day);
}
