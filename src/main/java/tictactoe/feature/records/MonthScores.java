package tictactoe.feature.records;

import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Ranking;
import tictactoe.game.Score;
import tictactoe.rules.Variant;

/** The points of one guild on one board in one calendar month. */
record MonthScores(Handle handle, long guild, Variant variant, YearMonth month) {
    private static final String HERE =
            "month_scores WHERE server_id = :server AND variant = :variant AND month = :month";
    /** Spelt unlike the points, or SQLite might walk the index by this instead of by a narrower bound on them. */
    private static final String SCORED = HERE + " AND (wins > 0 OR draws > 0)";

    private static final String POINTS = "2 * wins + draws";

    /** Stands for the best of those who were erased after the month ended. */
    private static final long ERASED = 0;

    private static final String NOT_ERASED = " AND member_id <> " + ERASED;

    static int number(YearMonth month) {
        return 100 * month.getYear() + month.getMonthValue();
    }

    /** Keeps a member's points of the finished months under no id, so that erasing a winner crowns nobody else. */
    static void keepWithoutName(Handle handle, long member, YearMonth current) {
        handle.execute("""
                INSERT INTO month_scores (server_id, variant, month, member_id, wins, draws, losses, reached_at)
                SELECT server_id, variant, month, ?, wins, draws, 0, 0 FROM month_scores
                WHERE member_id = ? AND month < ?
                    AND server_id NOT IN (SELECT server_id FROM denied_members WHERE member_id = ?)
                ON CONFLICT (server_id, variant, month, member_id) DO UPDATE SET wins = excluded.wins, draws = excluded.draws
                WHERE 2 * excluded.wins + excluded.draws > 2 * month_scores.wins + month_scores.draws""", ERASED, member, number(current), member);
    }

    /** One game, by member. */
    void add(Map<Long, Score> game, Instant at) {
        PreparedBatch rows = handle.prepareBatch("""
                INSERT INTO month_scores (server_id, variant, month, member_id, wins, draws, losses, reached_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (server_id, variant, month, member_id) DO UPDATE SET
                    wins = month_scores.wins + excluded.wins, draws = month_scores.draws + excluded.draws,
                    losses = month_scores.losses + excluded.losses,
                    reached_at = CASE excluded.losses WHEN 0 THEN excluded.reached_at ELSE month_scores.reached_at END""");
        game.forEach((member, score) -> rows.add(
                guild,
                variant.id(),
                number(month),
                member,
                score.wins(),
                score.draws(),
                score.losses(),
                at.toEpochMilli()));
        rows.execute();
    }

    Leaderboard<Score> leaderboard(Leaderboard.Query query) {
        return new Ranking(
                        SCORED + NOT_ERASED,
                        POINTS,
                        "reached_at, member_id",
                        Map.of("variant", variant.id(), "month", number(month)))
                .page(handle, query, StandingRows::score);
    }

    /** Those who share the first place, without reading the rest. None if an erased member had it alone. */
    List<Long> leaders() {
        String sql = "SELECT member_id FROM %1$s AND %2$s = (SELECT %2$s FROM %1$s ORDER BY %2$s DESC LIMIT 1)"
                .formatted(SCORED + Ranking.NOT_DENIED, POINTS);
        return handle.createQuery(sql + NOT_ERASED + " ORDER BY reached_at, member_id")
                .bind("server", guild)
                .bind("variant", variant.id())
                .bind("month", number(month))
                .mapTo(Long.class)
                .list();
    }
}
