package tictactoe.feature;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.common.Named;

/**
 * One page of a table.
 *
 * @param page from 0
 * @param <T> what the table says of a member
 */
public record Leaderboard<T>(int page, int pages, List<Place<T>> places, Optional<Place<T>> caller) {
    public static final int PAGE_SIZE = 10;

    /** Buttons name a table by its place in this list, so new ones go last. */
    public enum Table implements Named {
        RATING,
        MONTH,
        PUZZLES
    }

    public record Place<T>(int rank, long member, T entry) {}

    /** Asks for a page of a guild's table. One past the end gives the last. */
    public record Query(long guild, int page, long caller, Instant now) {}
}
