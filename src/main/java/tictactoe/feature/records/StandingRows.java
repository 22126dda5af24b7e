package tictactoe.feature.records;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.StatementContext;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Ranking;
import tictactoe.game.Score;
import tictactoe.platform.db.Row;
import tictactoe.rules.Variant;

/** The standings of one guild on one board. */
record StandingRows(Handle handle, long guild, Variant variant) {
    private static final String HERE = " FROM standings WHERE server_id = :server AND variant = :variant";

    Standing of(long member) {
        return query("SELECT *" + HERE + " AND member_id = :member")
                .bind("member", member)
                .map(StandingRows::read)
                .findOne()
                .orElse(Standing.blank(member));
    }

    /** Reads a standing and holds it until the transaction ends. The write that changes nothing is what locks it. */
    Standing lock(long member) {
        return query("""
                        INSERT INTO standings (server_id, variant, member_id) VALUES (:server, :variant, :member)
                        ON CONFLICT (server_id, variant, member_id) DO UPDATE SET wins = standings.wins RETURNING *""").bind("member", member).map(StandingRows::read).one();
    }

    void save(Standing standing) {
        String row = " WHERE server_id = ? AND variant = ? AND member_id = ?";
        handle.execute(
                "UPDATE standings SET wins = ?, draws = ?, losses = ?, streak = ?, best_streak = ?" + row,
                standing.score().wins(),
                standing.score().draws(),
                standing.score().losses(),
                standing.streak(),
                standing.bestStreak(),
                guild,
                variant.id(),
                standing.member());
        standing.rating()
                .ifPresent(rating -> handle.execute(
                        "UPDATE standings SET rating = ?, deviation = ?, volatility = ?, rated_at = ?, rated_games = ?"
                                + row,
                        rating.glicko().rating(),
                        rating.glicko().deviation(),
                        rating.glicko().volatility(),
                        rating.at().toEpochMilli(),
                        standing.ratedGames(),
                        guild,
                        variant.id(),
                        standing.member()));
    }

    Leaderboard<Standing> leaderboard(Leaderboard.Query query) {
        List<Ranking.Key> keys = query("SELECT member_id, rated_games, rating" + HERE
                        + " AND rating IS NOT NULL AND rated_at > :since" + Ranking.NOT_DENIED)
                .bind("since", query.now().minus(RatingTable.IDLE_LIMIT).toEpochMilli())
                .map((columns, context) -> new Ranking.Key(
                        columns.getLong(1),
                        RatingTable.isNewcomer(columns.getInt(2)) ? 1 : 0,
                        Rating.points(columns.getDouble(3)),
                        0))
                .list();
        return new Ranking(keys).page(query, this::of);
    }

    static Score score(Row row) throws SQLException {
        return new Score(row.count("wins"), row.count("draws"), row.count("losses"));
    }

    private Query query(String sql) {
        return handle.createQuery(sql).bind("server", guild).bind("variant", variant.id());
    }

    private static Standing read(ResultSet columns, StatementContext context) throws SQLException {
        Row row = new Row(columns);
        Optional<Rating> rating = Optional.empty();
        if (row.optionalNumber("rated_at").isPresent()) {
            Glicko glicko = new Glicko(
                    columns.getDouble("rating"), columns.getDouble("deviation"), columns.getDouble("volatility"));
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
