package tictactoe.feature.ladder;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Ranking;
import tictactoe.lineup.Rung;
import tictactoe.rules.Variant;

/** One page of a guild's ladder. No two members share a place, so an index gives the order, and counts give the ranks. */
record LadderPlaces(Handle handle, Variant board, Leaderboard.Query asked) {
    private static final String HERE = " FROM climbs WHERE server_id = :server AND variant = :variant AND ";
    /** A row with a rung that the board does not have is passed over. */
    private static final String LISTED = "highest BETWEEN 1 AND :top";

    private static final String SUMMITS = "SELECT member_id, highest, reached_at" + HERE + LISTED + Ranking.NOT_DENIED;

    Leaderboard<Summit> page() {
        int pages = Math.max(1, (count(LISTED, Map.of()) + Leaderboard.PAGE_SIZE - 1) / Leaderboard.PAGE_SIZE);
        int page = Math.max(0, Math.min(asked.page(), pages - 1));
        int before = page * Leaderboard.PAGE_SIZE;
        List<Summit> summits = summits(
                " ORDER BY highest DESC, reached_at, member_id LIMIT :size OFFSET :before",
                Map.of("size", Leaderboard.PAGE_SIZE, "before", before));
        List<Leaderboard.Place<Summit>> places = IntStream.range(0, summits.size())
                .mapToObj(index -> place(before + index, summits.get(index)))
                .toList();
        Optional<Summit> own = summits(" AND member_id = :member", Map.of("member", asked.caller())).stream()
                .findFirst();
        return new Leaderboard<>(page, pages, places, own.map(summit -> place(ahead(summit), summit)));
    }

    /** Two counts, since each is then one stretch of the index. */
    private int ahead(Summit own) {
        Map<String, ?> values =
                Map.of("rung", own.rung().number(), "at", own.reachedAt().toEpochMilli(), "member", own.member());
        return count("highest > :rung AND highest <= :top", values)
                + count("highest = :rung AND (reached_at, member_id) < (:at, :member)", values);
    }

    /** The few who are denied are taken off afterwards, which spares every other row a look-up. */
    private int count(String condition, Map<String, ?> values) {
        String sql = """
                SELECT (SELECT COUNT(*) %1$s) - (SELECT COUNT(*) FROM denied_members denied
                    WHERE denied.server_id = :server AND EXISTS (SELECT 1 %1$s AND member_id = denied.member_id))""".formatted(HERE + condition);
        return query(sql, values).mapTo(Integer.class).one();
    }

    private List<Summit> summits(String rest, Map<String, ?> values) {
        return query(SUMMITS + rest, values)
                .map((columns, context) -> new Summit(
                        columns.getLong(1),
                        new Rung(board, columns.getInt(2)),
                        Instant.ofEpochMilli(columns.getLong(3))))
                .list();
    }

    private Query query(String sql, Map<String, ?> values) {
        return handle.createQuery(sql)
                .bind("server", asked.guild())
                .bind("variant", board.id())
                .bind("top", Rung.countOn(board))
                .bindMap(values);
    }

    private static Leaderboard.Place<Summit> place(int ahead, Summit summit) {
        return new Leaderboard.Place<>(ahead + 1, summit.member(), summit);
    }
}
