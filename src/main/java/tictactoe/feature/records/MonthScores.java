package tictactoe.feature.records;

import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Ranking;
import tictactoe.game.Score;
import tictactoe.platform.db.Row;
import tictactoe.rules.Variant;

/** The points of one guild on one board in one calendar month. */
record MonthScores(Handle handle, long guild, Variant variant, YearMonth month) {
    private static final String HERE =
            " FROM month_scores WHERE server_id = :server AND variant = :variant AND month = :month";
    private static final String RANKED = HERE + " AND 2 * wins + draws > 0" + Ranking.NOT_DENIED;

    static int number(YearMonth month) {
        return 100 * month.getYear() + month.getMonthValue();
    }

    void add(long member, Score game, Instant at) {
        handle.execute(
                """
                INSERT INTO month_scores (server_id, variant, month, member_id, wins, draws, losses, reached_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (server_id, variant, month, member_id) DO UPDATE SET
                    wins = month_scores.wins + excluded.wins, draws = month_scores.draws + excluded.draws,
                    losses = month_scores.losses + excluded.losses,
                    reached_at = CASE excluded.losses WHEN 0 THEN excluded.reached_at ELSE month_scores.reached_at END""",
                guild,
                variant.id(),
                number(month),
                member,
                game.wins(),
                game.draws(),
                game.losses(),
                at.toEpochMilli());
    }

    Leaderboard<Score> leaderboard(Leaderboard.Query query) {
        List<Ranking.Key> keys = query("SELECT member_id, 2 * wins + draws, reached_at" + RANKED)
                .map((columns, context) -> new Ranking.Key(columns.getLong(1), columns.getInt(2), columns.getLong(3)))
                .list();
        return new Ranking(keys).page(query, this::of);
    }

    /** The table's first member, without reading the rest. */
    Optional<Long> leader() {
        return query("SELECT member_id" + RANKED + " ORDER BY 2 * wins + draws DESC, reached_at, member_id LIMIT 1")
                .mapTo(Long.class)
                .findOne();
    }

    private Score of(long member) {
        return query("SELECT *" + HERE + " AND member_id = :member")
                .bind("member", member)
                .map((columns, context) -> StandingRows.score(new Row(columns)))
                .findOne()
                .orElse(Score.NONE);
    }

    private Query query(String sql) {
        return handle.createQuery(sql)
                .bind("server", guild)
                .bind("variant", variant.id())
                .bind("month", number(month));
    }
}
