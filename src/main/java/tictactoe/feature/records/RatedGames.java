package tictactoe.feature.records;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.match.CommitPart;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.ReadableRows;
import tictactoe.platform.db.StoredData;

/**
 * The cap on a pair's rated games. Whether a game is within it is settled as the game begins, so that its first board
 * can say. A member's erasure leaves these rows to expire, or it would lift the cap.
 */
public record RatedGames(Database database) implements CommitPart, StoredData {
    /** Whether the cap alone would leave a challenge to a named member unrated. */
    public boolean areUsedUp(Match challenge) {
        return isRatedPair(challenge)
                && database.read(handle ->
                        PairSlots.of(handle, challenge).freeAt(database.now()).isEmpty());
    }

    /** A game's first turn, and an end with no result. A result is {@link ResultRecorder}'s. */
    @Override
    public boolean concerns(Match match) {
        Game game = match.game().orElse(null);
        if (game == null) {
            return false;
        }
        boolean due = game.isLive()
                ? game.turn() == 0
                : game.ending().filter(Ending::counts).isEmpty();
        return due && isRatedPair(match);
    }

    @Override
    public Optional<Match> onCommit(Handle handle, Match match, Instant now) {
        if (match.isLive()) {
            return Optional.of(judged(handle, match, now));
        }
        PairSlots.of(handle, match).release(match.id());
        return Optional.of(match);
    }

    @Override
    public void eraseGuild(long guild) {
        database.deleteGuild("rated_pairs", "low_member", guild);
    }

    /** Deletes the slots that have expired, and those whose game stopped without a commit or is set aside. */
    void forgetOld() {
        long expired = database.now().minus(PairSlots.HELD).toEpochMilli();
        database.deleteInBatches("""
                DELETE FROM rated_pairs WHERE ended_at <= ?
                    AND low_member IN (SELECT low_member FROM rated_pairs WHERE ended_at <= ? LIMIT 200)""", expired, expired);
        database.writeOnce(handle -> handle.execute("""
                DELETE FROM rated_pairs WHERE ended_at IS NULL
                    AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = rated_pairs.game_id AND live = 1 AND %s)""".formatted(ReadableRows.NOT_SET_ASIDE)));
    }

    static boolean isRatedPair(Match match) {
        return match.isRated() && match.members().size() == 2;
    }

    /** Gives a game its slot, or else leaves it unrated, once. One that an earlier release began comes here at its end. */
    static Match judged(Handle handle, Match match, Instant now) {
        if (!isRatedPair(match)) {
            return match;
        }
        boolean first =
                handle.execute("UPDATE games SET pair_judged = 1 WHERE id = ? AND pair_judged IS NULL", match.id())
                        == 1;
        if (!first || PairSlots.of(handle, match).take(match.id(), now)) {
            return match;
        }
        handle.execute("UPDATE games SET pair_at_limit = 1 WHERE id = ?", match.id());
        return match.withPairAtLimit(true);
    }
}
