package tictactoe.feature;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.text.Words;

/**
 * One page of a table.
 *
 * @param page from 0
 * @param <T> what the table says of a member
 */
public record Leaderboard<T>(int page, int pages, List<Place<T>> places, Optional<Place<T>> caller) {
    public static final int PAGE_SIZE = 10;

    public record Place<T>(int rank, long member, T entry) {}

    /** Asks for a page of a guild's table. One past the end gives the last. */
    public record Query(long guild, int page, long caller, Instant now, RecentCounts counts) {}

    /** The same page with each entry in words. */
    public Leaderboard<String> worded(Function<T, String> wording) {
        Function<Place<T>, Place<String>> worded =
                place -> new Place<>(place.rank(), place.member(), wording.apply(place.entry()));
        return new Leaderboard<>(page, pages, places.stream().map(worded).toList(), caller.map(worded));
    }

    public Optional<String> callersRank(Words words) {
        return caller.map(place -> words.say("leaderboard.place", Map.of("rank", place.rank())));
    }
}
