package tictactoe.feature.records;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Match;
import tictactoe.platform.db.Database;

/** How many rated games two members have had against each other lately. */
public record RatedGames(Database database) {
    /** Whether the result of a live game would be rated. */
    public boolean wouldRate(Match match) {
        List<Long> pair = match.members();
        return Rating.appliesTo(match, () -> inADay(match.venue().guild(), pair.get(0), pair.get(1)));
    }

    public boolean areUsedUp(long guild, long member, long rival) {
        return inADay(guild, member, rival) >= Rating.PAIR_GAMES_A_DAY;
    }

    static int after(Handle handle, long guild, long member, long rival, Instant since) {
        return handle.createQuery("""
                SELECT COUNT(*) FROM games
                WHERE x_member IN (:one, :other) AND o_member IN (:one, :other) AND ended_at > :since
                    AND server_id = :server AND x_rating IS NOT NULL""")
                .bind("one", member)
                .bind("other", rival)
                .bind("since", since.toEpochMilli())
                .bind("server", guild)
                .mapTo(Integer.class)
                .one();
    }

    private int inADay(long guild, long member, long rival) {
        return database.read(
                handle -> after(handle, guild, member, rival, database.now().minus(Duration.ofDays(1))));
    }
}
