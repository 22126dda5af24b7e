package tictactoe.feature.records;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.SqlStatement;
import tictactoe.game.Match;

/**
 * Two members' rows of {@code rated_pairs}. A rated game holds a numbered slot from its start until a day after its
 * result. The number is part of the key, so games that start together cannot share one.
 */
record PairSlots(Handle handle, long guild, long low, long high) {
    static final Duration HELD = Duration.ofDays(1);

    private static final String THEIRS = " WHERE server_id = :server AND low_member = :low AND high_member = :high";

    static PairSlots of(Handle handle, Match match) {
        List<Long> pair = match.members();
        return new PairSlots(handle, match.venue().guild(), Collections.min(pair), Collections.max(pair));
    }

    List<Integer> freeAt(Instant now) {
        List<Integer> held = bound(handle.createQuery(
                        "SELECT slot FROM rated_pairs" + THEIRS + " AND (ended_at IS NULL OR ended_at > :expired)"))
                .bind("expired", now.minus(HELD).toEpochMilli())
                .mapTo(Integer.class)
                .list();
        return IntStream.range(0, Rating.PAIR_GAMES_A_DAY)
                .boxed()
                .filter(slot -> !held.contains(slot))
                .toList();
    }

    /** Gives whether there was one for the game. */
    boolean take(long game, Instant now) {
        for (int slot : freeAt(now)) {
            int taken = bound(handle.createUpdate("""
                    INSERT INTO rated_pairs (server_id, low_member, high_member, slot, game_id)
                    VALUES (:server, :low, :high, :slot, :game)
                    ON CONFLICT (server_id, low_member, high_member, slot)
                    DO UPDATE SET game_id = excluded.game_id, ended_at = NULL WHERE rated_pairs.ended_at <= :expired"""))
                    .bind("slot", slot)
                    .bind("game", game)
                    .bind("expired", now.minus(HELD).toEpochMilli())
                    .execute();
            if (taken == 1) {
                return true;
            }
        }
        return false;
    }

    /** For a game that ended with no result. */
    void release(long game) {
        bound(handle.createUpdate("DELETE FROM rated_pairs" + THEIRS + " AND game_id = :game"))
                .bind("game", game)
                .execute();
    }

    /** The slot lets go of the game's id, so that it tells nothing of who played what. */
    void noteResult(long game, Instant at) {
        bound(handle.createUpdate(
                        "UPDATE rated_pairs SET game_id = NULL, ended_at = :at" + THEIRS + " AND game_id = :game"))
                .bind("at", at.toEpochMilli())
                .bind("game", game)
                .execute();
    }

    /** Their rated results from a time within the last day. */
    int resultsFrom(Instant time) {
        return bound(handle.createQuery("SELECT COUNT(*) FROM rated_pairs" + THEIRS + " AND ended_at >= :time"))
                .bind("time", time.toEpochMilli())
                .mapTo(Integer.class)
                .one();
    }

    private <T extends SqlStatement<T>> T bound(T statement) {
        return statement.bind("server", guild).bind("low", low).bind("high", high);
    }
}
