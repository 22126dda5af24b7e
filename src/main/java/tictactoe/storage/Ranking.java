package tictactoe.storage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import tictactoe.community.Leaderboard;
import tictactoe.community.Leaderboard.Place;

/**
 * A guild's members in order, a page at a time.
 *
 * @param rows the FROM and WHERE of a query that gives each member once, and may use {@code :server} and {@code :now}
 * @param score the highest comes first
 * @param tiebreak among equal scores the lowest comes first
 */
record Ranking(Handle handle, String rows, String score, String tiebreak, Map<String, ?> values) {
    /** SQLite tries a Bloom filter first for IN, and never for NOT IN. */
    static final String NOT_DENIED =
            " AND (member_id IN (SELECT member_id FROM denied_members WHERE server_id = :server)) IS NOT TRUE";

    private record Key(double score, long tiebreak) {}

    private record Count(int size, Optional<Integer> callersRank) {}

    <T> Leaderboard<T> page(Leaderboard.Query asked, LongFunction<T> entryOf) {
        Count count = count(asked);
        int size = count.size();
        int pages = Math.max(1, (size + Leaderboard.PAGE_SIZE - 1) / Leaderboard.PAGE_SIZE);
        int page = Math.max(0, Math.min(asked.page(), pages - 1));
        int skipped = page * Leaderboard.PAGE_SIZE;
        List<Long> members = slice(skipped, size, asked);
        List<Place<T>> places = IntStream.range(0, members.size())
                .mapToObj(i -> new Place<>(skipped + i + 1, members.get(i), entryOf.apply(members.get(i))))
                .toList();
        Optional<Place<T>> caller = places.stream()
                .filter(place -> place.member() == asked.caller())
                .findFirst()
                .or(() -> count.callersRank()
                        .map(rank -> new Place<>(rank, asked.caller(), entryOf.apply(asked.caller()))));
        return new Leaderboard<>(page, pages, places, caller);
    }

    /** A sort keeps every row that it skips, so the second half is read from the far end. */
    private List<Long> slice(int skip, int size, Leaderboard.Query asked) {
        int take = Math.min(Leaderboard.PAGE_SIZE, size - skip);
        boolean backwards = skip > size / 2;
        String order = backwards ? " ORDER BY %s, %s DESC, member_id DESC" : " ORDER BY %s DESC, %s, member_id";
        List<Long> members = new ArrayList<>(
                query("SELECT member_id", order.formatted(score, tiebreak) + " LIMIT :take OFFSET :skip", asked)
                        .bind("take", take)
                        .bind("skip", backwards ? size - skip - take : skip)
                        .mapTo(Long.class)
                        .list());
        if (backwards) {
            Collections.reverse(members);
        }
        return members;
    }

    /** One pass counts both everyone and those ahead of the caller. */
    private Count count(Leaderboard.Query asked) {
        String counts = "SELECT COUNT(*), COUNT(*) FILTER (WHERE (-(%s), %s, member_id) < (:score, :tiebreak, :caller))"
                .formatted(score, tiebreak);
        return query("SELECT " + score + ", " + tiebreak, " AND member_id = :caller", asked)
                .map((columns, context) -> new Key(columns.getDouble(1), columns.getLong(2)))
                .findOne()
                .map(own -> query(counts, "", asked)
                        .bind("score", -own.score())
                        .bind("tiebreak", own.tiebreak())
                        .map((columns, context) -> new Count(columns.getInt(1), Optional.of(1 + columns.getInt(2))))
                        .one())
                .orElseGet(() -> new Count(
                        query("SELECT COUNT(*)", "", asked).mapTo(Integer.class).one(), Optional.empty()));
    }

    private Query query(String select, String rest, Leaderboard.Query asked) {
        return handle.createQuery(select + rows + NOT_DENIED + rest)
                .bindMap(values)
                .bind("server", asked.guild())
                .bind("now", asked.now().toEpochMilli())
                .bind("caller", asked.caller());
    }
}
