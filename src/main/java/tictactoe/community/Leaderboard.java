package tictactoe.community;

import java.util.List;
import java.util.Optional;
import tictactoe.rules.Variant;

/**
 * One page of a guild's rated members: the established by rating, then the provisional.
 *
 * @param page from 0
 */
public record Leaderboard(Variant variant, int page, int pages, List<Place> places, Optional<Place> caller) {
    public static final int PAGE_SIZE = 10;

    public record Place(int rank, Standing standing) {}
}
