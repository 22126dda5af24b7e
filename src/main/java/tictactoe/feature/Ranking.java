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

    /**
     * The lowest tier comes first, and within it the highest score. Members who are equal in both share a place.
     *
     * @param score the figure as the table shows it
     * @param order lists those who share a place, lowest first, and then their ids do
     */
    public record Key(long member, int tier, double score, long order) implements Comparable<Key> {
        public Key(long member, double score) {
            this(member, 0, score, 0);
        }

        @Override
        public int compareTo(Key other) {
            int result = comparePlaces(other);
            if (result == 0) {
                result = Long.compare(order, other.order);
            }
            return result == 0 ? Long.compare(member, other.member) : result;
        }

        private int comparePlaces(Key other) {
            return tier == other.tier ? Double.compare(other.score, score) : Integer.compare(tier, other.tier);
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
        Key key = keys.get(index);
        int ahead = index;
        while (ahead > 0 && keys.get(ahead - 1).comparePlaces(key) == 0) {
            ahead--;
        }
        return new Place<>(ahead + 1, key.member(), entryOf.apply(key.member()));
    }
}
