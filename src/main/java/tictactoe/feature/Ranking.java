package tictactoe.feature;

import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import tictactoe.feature.Leaderboard.Place;

/** A guild's members, a page at a time. A rank needs every row, and SQL is slow to sort past half of them. */
public record Ranking(List<Ranking.Key> keys) {
    /** SQLite tries a Bloom filter first for IN, and never for NOT IN. */
    public static final String NOT_DENIED =
            " AND (member_id IN (SELECT member_id FROM denied_members WHERE server_id = :server)) IS NOT TRUE";

    /** The highest score comes first, then the lowest tiebreak, then the lowest id. */
    public record Key(long member, double score, long tiebreak) implements Comparable<Key> {
        public Key(long member, double score) {
            this(member, score, 0);
        }

        @Override
        public int compareTo(Key other) {
            int order = Double.compare(other.score, score);
            if (order == 0) {
                order = Long.compare(tiebreak, other.tiebreak);
            }
            return order == 0 ? Long.compare(member, other.member) : order;
        }
    }

    public Ranking {
        keys = keys.stream().sorted().toList();
    }

    public <T> Leaderboard<T> page(Leaderboard.Query asked, LongFunction<T> entryOf) {
        int pages = Math.max(1, (keys.size() + Leaderboard.PAGE_SIZE - 1) / Leaderboard.PAGE_SIZE);
        int page = Math.max(0, Math.min(asked.page(), pages - 1));
        int first = page * Leaderboard.PAGE_SIZE;
        List<Place<T>> places = IntStream.range(first, Math.min(first + Leaderboard.PAGE_SIZE, keys.size()))
                .mapToObj(index -> place(index, entryOf))
                .toList();
        Optional<Place<T>> caller = IntStream.range(0, keys.size())
                .filter(index -> keys.get(index).member() == asked.caller())
                .mapToObj(index -> place(index, entryOf))
                .findFirst();
        return new Leaderboard<>(page, pages, places, caller);
    }

    private <T> Place<T> place(int index, LongFunction<T> entryOf) {
        long member = keys.get(index).member();
        return new Place<>(index + 1, member, entryOf.apply(member));
    }
}
