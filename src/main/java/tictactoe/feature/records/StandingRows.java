package tictactoe.feature.records;

import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.Update;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Ranking;
import tictactoe.game.Score;
import tictactoe.platform.db.Row;
import tictactoe.rules.Variant;

/** The standings of one guild on one board. */
record StandingRows(Handle handle, long guild, Variant variant) {
    private static final String HERE = "standings WHERE server_id = :server AND variant = :variant";
    /** The rating as it is shown, with every newcomer below the rest. */
    private static final String MERIT =
            "round(rating) + CASE WHEN rated_games < " + RatingTable.GAMES_NEEDED + " THEN 0 ELSE 1000000 END";

    private static final String RATING =
            ", rating = :rating, deviation = :deviation, volatility = :volatility, rated_at = :at, rated_games = :games";

    Standing of(long member) {
        return query("SELECT * FROM " + HERE + " AND member_id = :member")
                .bind("member", member)
                .map((columns, context) -> read(new Row(columns)))
                .findOne()
                .orElse(Standing.blank(member));
    }

    /** Reads a standing and holds it until the transaction ends. The write that changes nothing is what locks it. */
    Standing lock(long member) {
        return query("""
                        INSERT INTO standings (server_id, variant, member_id) VALUES (:server, :variant, :member)
                        ON CONFLICT (server_id, variant, member_id) DO UPDATE SET wins = standings.wins RETURNING *""")
                .bind("member", member)
                .map((columns, context) -> read(new Row(columns)))
                .one();
    }

    void save(Standing standing) {
        Update update = handle.createUpdate(
                "UPDATE standings SET wins = :wins, draws = :draws, losses = :losses, streak = :streak, best_streak = :best"
                        + (standing.rating().isPresent() ? RATING : "")
                        + " WHERE server_id = :server AND variant = :variant AND member_id = :member");
        standing.rating()
                .ifPresent(rating -> update.bind("rating", rating.glicko().rating())
                        .bind("deviation", rating.glicko().deviation())
                        .bind("volatility", rating.glicko().volatility())
                        .bind("at", rating.at().toEpochMilli())
                        .bind("games", standing.ratedGames()));
        update.bind("wins", standing.score().wins())
                .bind("draws", standing.score().draws())
                .bind("losses", standing.score().losses())
                .bind("streak", standing.streak())
                .bind("best", standing.bestStreak())
                .bind("server", guild)
                .bind("variant", variant.id())
                .bind("member", standing.member())
                .execute();
    }

    Leaderboard<Standing> leaderboard(Leaderboard.Query query) {

        return new Ranking(
                        HERE + " AND rating IS NOT NULL AND rated_at > :now - :idle",
                        MERIT,
                        "member_id",
                        Map.of("variant", variant.id(), "idle", RatingTable.IDLE_LIMIT.toMillis()))
                .page(handle, query, StandingRows::read);
    }

    static Score score(Row row) throws SQLException {
        return new Score(row.count("wins"), row.count("draws"), row.count("losses"));
    }

    private Query query(String sql) {
        return handle.createQuery(sql).bind("server", guild).bind("variant", variant.id());
    }

    private static Standing read(Row row) throws SQLException {
        Optional<Rating> rating = Optional.empty();
        if (row.optionalNumber("rated_at").isPresent()) {
            Glicko glicko = new Glicko(row.real("rating"), row.real("deviation"), row.real("volatility"));
            rating = Optional.of(new Rating(glicko, row.time("rated_at")));
        }
        return new Standing(
                row.number("member_id"),
                score(row),
                row.count("streak"),
                row.count("best_streak"),
                row.count("rated_games"),
                rating);
    }
}
