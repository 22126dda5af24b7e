package tictactoe.match;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.common.Venue;
import tictactoe.game.Challenge;
import tictactoe.game.Commit;
import tictactoe.game.Match;
import tictactoe.platform.db.Batch;
import tictactoe.platform.db.ReadableRows;

/** Takes one member out of matches, within a transaction. */
record MatchErasure(Handle handle, long member) {
    private static final int BATCH = 250;

    private static final String DELETE_CHALLENGE =
            "DELETE FROM games WHERE id = ? AND challenge IS NOT NULL AND paint_due IS NULL";

    /** A challenge whose message is behind stays, with no names, so that the message can be closed. */
    private static final String CLOSE_CHALLENGE = """
            UPDATE games SET live = 0, challenge = '%s', x_member = NULL, o_member = NULL
            WHERE id = ? AND challenge IS NOT NULL""".formatted(Challenge.Status.CANCELLED.id());

    private static final String TAKE_OUT = """
            UPDATE games SET version = version + 1,
                x_rating = CASE x_member WHEN ? THEN NULL ELSE x_rating END, x_member = NULLIF(x_member, ?),
                o_rating = CASE o_member WHEN ? THEN NULL ELSE o_rating END, o_member = NULLIF(o_member, ?),
                channel_id = CASE server_id WHEN %d THEN %d ELSE channel_id END
            WHERE id = ?""".formatted(Venue.NO_GUILD, Venue.ERASED_CHAT);

    /** Gives whether more may be left. */
    boolean leaveSomeFinished() {
        List<Long> some =
                handle.select("""
                SELECT id FROM games WHERE x_member = ? AND live = 0
                UNION ALL SELECT id FROM games WHERE o_member = ? AND live = 0 LIMIT ?""", member, member, BATCH).mapTo(Long.class).list();
        leave(some);
        return some.size() == BATCH;
    }

    /** Gives the ends of the matches that were live. One that cannot be read only loses the member. */
    List<Commit> leaveAll(ReadableRows<Match> rows, MatchWriter writer) {
        // The write that changes nothing waits for a result that another process is committing, so its ratings go too.
        List<Match> live = rows.among(
                handle,
                handle.select(
                        "UPDATE games SET version = version WHERE live = 1 AND (x_member = ? OR o_member = ?) RETURNING *",
                        member,
                        member));
        List<Commit> ends = live.stream().map(match -> end(match, writer)).toList();
        leave(handle.select("SELECT id FROM games WHERE x_member = ? OR o_member = ?", member, member)
                .mapTo(Long.class)
                .list());
        return ends;
    }

    /** Being forgotten is no way out of a loss, so the member leaves any game in which that costs something. */
    private Commit end(Match live, MatchWriter writer) {
        boolean costs = live.game()
                .filter(game -> !game.canAbort() || live.terms().leavingForfeits())
                .isPresent();
        Match ended = live.with(
                costs
                        ? live.stage()
                                .leave(member, true, writer.now())
                                .ifDone()
                                .orElseThrow()
                        : live.stage().voided(writer.now()));
        return new Commit(Optional.of(live.stage()), writer.write(ended).orElseThrow());
    }

    private void leave(List<Long> matches) {
        for (String sql : List.of(DELETE_CHALLENGE, CLOSE_CHALLENGE)) {
            Batch.run(handle, sql, matches, (statement, id) -> statement.setLong(1, id));
        }
        Batch.run(handle, TAKE_OUT, matches, (update, id) -> {
            for (int place = 1; place <= 4; place++) {
                update.setLong(place, member);
            }
            update.setLong(5, id);
        });
    }
}
