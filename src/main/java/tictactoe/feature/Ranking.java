package tictactoe.feature;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongToIntFunction;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import tictactoe.feature.Leaderboard.Place;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Row;

/**
 * A guild's table, a page at a time. An index holds its rows in order.
 *
 * @param rows the table and the condition for being on it, as they follow {@code FROM}. It may use {@code :server} and {@code :now}.
 * @param merit a whole number, spelt as in the index. The highest comes first, and equals share a place.
 * @param ties the columns that list those who share a place
 */
public record Ranking(String rows, String merit, String ties, Map<String, ?> values) {
    /** SQLite tries a Bloom filter first for IN, and never for NOT IN. */
    public static final String NOT_DENIED =
            " AND (member_id IN (SELECT member_id FROM denied_members WHERE server_id = :server)) IS NOT TRUE";

    private record Line<T>(long member, long merit, T entry) {
        Place<T> at(int rank) {
            return new Place<>(rank, member, entry);
        }
    }

    /** No table has the members whom a moderator has denied. */
    public <T> Leaderboard<T> page(Handle handle, Leaderboard.Query asked, DamagedRows.Reader<T> entry) {
        Function<String, Query> query = sql -> handle.createQuery(sql)
                .bind("server", asked.guild())
                .bind("now", asked.now().toEpochMilli())
                .bindMap(values);
        LongToIntFunction above = least ->
                asked.counts().above(List.of(this, asked.guild()), least, (low, high) -> count(query, low, high));
        Optional<Place<T>> own =
                lines(query.apply(select(" AND member_id = :member")).bind("member", asked.caller()), entry).stream()
                        .findFirst()
                        .map(line -> line.at(above.applyAsInt(line.merit()) + 1));

        Paging paging = Paging.of(asked.page(), above.applyAsInt(Long.MIN_VALUE), Leaderboard.PAGE_SIZE);
        List<Line<T>> lines = lines(
                query.apply(select(" ORDER BY " + merit + " DESC, " + ties + " LIMIT :size OFFSET :before"))
                        .bind("size", Leaderboard.PAGE_SIZE)
                        .bind("before", paging.before()),
                entry);
        List<Place<T>> places = new ArrayList<>();
        int rank = lines.isEmpty() ? 0 : above.applyAsInt(lines.get(0).merit()) + 1;
        for (int i = 0; i < lines.size(); i++) {
            if (i > 0 && lines.get(i).merit() != lines.get(i - 1).merit()) {
                rank = paging.before() + i + 1;
            }
            places.add(lines.get(i).at(rank));
        }
        return new Leaderboard<>(paging.number(), paging.pages(), places, own);
    }

    private String select(String rest) {
        return "SELECT *, " + merit + " AS merit FROM " + rows + NOT_DENIED + rest;
    }

    /** The few who are denied are taken off afterwards, which spares every other row a look-up. */
    private int count(Function<String, Query> query, long low, long high) {
        String sql = """
          SELECT (SELECT COUNT(*) FROM %1$s) - COALESCE(SUM((SELECT COUNT(*) FROM %1$s AND member_id = denied.member_id)), 0)
          FROM denied_members denied WHERE denied.server_id = :server""".formatted(rows + " AND " + merit + " > :low AND " + merit + " <= :high");
        return query.apply(sql)
                .bind("low", low)
                .bind("high", high)
                .mapTo(Integer.class)
                .one();
    }

    private static <T> List<Line<T>> lines(Query query, DamagedRows.Reader<T> entry) {
        return query.map((columns, context) -> new Line<>(
                        columns.getLong("member_id"), columns.getLong("merit"), entry.read(new Row(columns))))
                .list();
    }
}
