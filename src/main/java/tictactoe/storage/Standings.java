package tictactoe.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.StatementContext;
import tictactoe.community.Glicko;
import tictactoe.community.Leaderboard;
import tictactoe.community.Leaderboard.Place;
import tictactoe.community.Rating;
import tictactoe.community.Standing;
import tictactoe.rules.Variant;

/** The standings of one guild on one board. */
record Standings(Handle handle, long guild, Variant variant) {
    private static final String HERE = " FROM standings WHERE server_id = :server AND variant = :variant";
    private static final String ESTABLISHED = HERE + " AND rating IS NOT NULL AND established_until > :now";
    private static final String PROVISIONAL = HERE + " AND rating IS NOT NULL AND established_until <= :now";

    Standing of(long member) {
        return query("SELECT *" + HERE + " AND member_id = :member")
                .bind("member", member)
                .map(Standings::read)
                .findOne()
                .orElse(Standing.blank(member));
    }

    /** Reads a standing and holds it until the transaction ends. The write that changes nothing is what locks it. */
    Standing lock(long member) {
        return query("""
                        INSERT INTO standings (server_id, variant, member_id) VALUES (:server, :variant, :member)
                        ON CONFLICT (server_id, variant, member_id) DO UPDATE SET wins = standings.wins RETURNING *""").bind("member", member).map(Standings::read).one();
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
                        "UPDATE standings SET rating = ?, deviation = ?, volatility = ?, rated_at = ?, established_until = ?"
                                + row,
                        rating.glicko().rating(),
                        rating.glicko().deviation(),
                        rating.glicko().volatility(),
                        rating.at().toEpochMilli(),
                        rating.establishedUntil().toEpochMilli(),
                        guild,
                        variant.id(),
                        standing.member()));
    }

    /** Whether a rating is provisional changes with time, so no index has both groups in order: each is read apart. */
    Leaderboard leaderboard(int wantedPage, long caller, Instant now) {
        int established = count(ESTABLISHED, now);
        int pages = Math.max(
                1, (established + count(PROVISIONAL, now) + Leaderboard.PAGE_SIZE - 1) / Leaderboard.PAGE_SIZE);
        int page = Math.max(0, Math.min(wantedPage, pages - 1));
        int skipped = page * Leaderboard.PAGE_SIZE;
        List<Standing> rows = new ArrayList<>(
                skipped < established ? slice(ESTABLISHED, skipped, Leaderboard.PAGE_SIZE, now) : List.of());
        rows.addAll(slice(PROVISIONAL, Math.max(0, skipped - established), Leaderboard.PAGE_SIZE - rows.size(), now));
        List<Place> places = IntStream.range(0, rows.size())
                .mapToObj(i -> new Place(skipped + i + 1, rows.get(i)))
                .toList();
        Standing own = of(caller);
        return new Leaderboard(
                variant,
                page,
                pages,
                places,
                own.rating().map(rating -> new Place(rank(caller, rating, established, now), own)));
    }

    private int rank(long member, Rating rating, int established, Instant now) {
        boolean provisional = rating.isProvisional(now);
        int ahead = group(
                        "SELECT COUNT(*)" + (provisional ? PROVISIONAL : ESTABLISHED)
                                + " AND rating >= :rating AND (rating > :rating OR member_id < :member)",
                        now)
                .bind("rating", rating.glicko().rating())
                .bind("member", member)
                .mapTo(Integer.class)
                .one();
        return (provisional ? established : 0) + ahead + 1;
    }

    private int count(String group, Instant now) {
        return group("SELECT COUNT(*)" + group, now).mapTo(Integer.class).one();
    }

    private List<Standing> slice(String group, int skip, int take, Instant now) {
        return group("SELECT *" + group + " ORDER BY rating DESC, member_id LIMIT :take OFFSET :skip", now)
                .bind("take", take)
                .bind("skip", skip)
                .map(Standings::read)
                .list();
    }

    private Query group(String sql, Instant now) {
        return query(sql).bind("now", now.toEpochMilli());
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
                row.number("member_id"), row.score(), row.count("streak"), row.count("best_streak"), rating);
    }
}
