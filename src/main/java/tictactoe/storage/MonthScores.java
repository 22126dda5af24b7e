package tictactoe.storage;

import java.time.Instant;
import java.time.YearMonth;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import tictactoe.community.Leaderboard;
import tictactoe.community.Score;
import tictactoe.rules.Variant;

/** The points of one guild on one board in one calendar month. */
record MonthScores(Handle handle, long guild, Variant variant, YearMonth month) {
    private static final String HERE =
            " FROM month_scores WHERE server_id = :server AND variant = :variant AND month = :month";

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
        Map<String, ?> values = Map.of("variant", variant.id(), "month", number(month));
        return new Ranking(handle, HERE + " AND 2 * wins + draws > 0", "2 * wins + draws", "reached_at", values)
                .page(
                        query,
                        member -> handle.createQuery("SELECT *" + HERE + " AND member_id = :member")
                                .bindMap(values)
                                .bind("server", guild)
                                .bind("member", member)
                                .map((columns, context) -> new Row(columns).score())
                                .findOne()
                                .orElse(Score.NONE));
    }
}
