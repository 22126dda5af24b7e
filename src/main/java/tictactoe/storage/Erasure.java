package tictactoe.storage;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Ending;
import tictactoe.game.Match;

/** Takes one member out of the database, within a transaction. */
record Erasure(Handle handle, long member, Instant now) {
    /** Gives the matches that were live. */
    List<Match> run() {
        // Games go first: a result that another process is committing is then waited for, and its ratings erased too.
        List<Match> ended = new ArrayList<>(deleteChallenges());
        List<Long> voided = voidLiveGames();
        for (String side : List.of("x", "o")) {
            handle.execute(
                    "UPDATE games SET %1$s_member = NULL, %1$s_rating = NULL, version = version + 1 WHERE %1$s_member = ?"
                            .formatted(side),
                    member);
        }
        handle.execute("UPDATE exhibitions SET host_id = 0 WHERE host_id = ?", member);
        Stream.of("standings", "bot_scores", "member_levels", "preferences", "activity")
                .forEach(match -> handle.execute("DELETE FROM " + match + " WHERE member_id = ?", member));
        voided.forEach(id -> SqlMatchStore.find(handle, id).ifPresent(ended::add));
        return ended;
    }

    private List<Match> deleteChallenges() {
        return handle
                .select(
                        "DELETE FROM games WHERE challenge IS NOT NULL AND (x_member = ? OR o_member = ?) RETURNING *",
                        member,
                        member)
                .map(MatchRows::read)
                .list()
                .stream()
                .filter(Match::isLive)
                .map(match -> match.with(match.stage().voided(now)))
                .toList();
    }

    private List<Long> voidLiveGames() {
        return handle.select(
                        """
                        UPDATE games SET live = 0, cause = ?, side = 'x', ended_at = ?, rematch = ?
                        WHERE live = 1 AND (x_member = ? OR o_member = ?) RETURNING id""", Ending.Cause.VOIDED.id(), now.toEpochMilli(), Ending.Rematch.OPEN.id(), member, member)
                .mapTo(Long.class)
                .list();
    }
}
