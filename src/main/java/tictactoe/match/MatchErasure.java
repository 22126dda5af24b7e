package tictactoe.match;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Challenge;
import tictactoe.game.Commit;
import tictactoe.game.Match;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.outbox.OutboxStore;

/** Takes one member out of every match, within a transaction. */
record MatchErasure(Handle handle, DamagedRows damaged, long member, Instant now, List<CommitPart> parts) {
    private static final String THEIRS = " (x_member = :member OR o_member = :member)";

    /** Gives the ends of the matches that were live. */
    List<Commit> run() {
        // Games go first: a result that another process is committing is then waited for, and its ratings erased too.
        List<Match> live = damaged.skipped(
                handle.createQuery("UPDATE games SET paint_due = :due, failing_since = NULL WHERE live = 1 AND" + THEIRS
                                + " RETURNING *")
                        .bind("due", now.plus(OutboxStore.FIRST_PAINT).toEpochMilli())
                        .bind("member", member),
                MatchRows::read);
        List<Commit> ends = live.stream()
                .map(match -> new Commit(Optional.of(match.stage()), end(match)))
                .toList();
        closeChallenges();
        // Whatever is still live could not be read.
        handle.createUpdate("UPDATE games SET live = 0, damaged = 1, paint_due = NULL WHERE live = 1 AND" + THEIRS)
                .bind("member", member)
                .execute();
        for (String side : List.of("x", "o")) {
            handle.execute(
                    "UPDATE games SET %1$s_member = NULL, %1$s_rating = NULL, version = version + 1 WHERE %1$s_member = ?"
                            .formatted(side),
                    member);
        }
        return ends;
    }

    /** Being forgotten is no way out of a loss, so the member leaves any game in which that costs something. */
    private Match end(Match live) {
        boolean costs = live.game()
                .filter(game -> !game.canAbort() || live.terms().leavingForfeits())
                .isPresent();
        Match ended = live.with(
                costs
                        ? live.stage().leave(member, true, now).ifDone().orElseThrow()
                        : live.stage().voided(now));
        return live.game().isPresent()
                ? new MatchWriter(handle, now, parts).write(ended).orElseThrow()
                : ended;
    }

    /** A challenge whose message is behind stays, with no names, so that the message can be closed. */
    private void closeChallenges() {
        handle.createUpdate("DELETE FROM games WHERE challenge IS NOT NULL AND paint_due IS NULL AND" + THEIRS)
                .bind("member", member)
                .execute();
        handle.createUpdate("""
                UPDATE games SET live = 0, challenge = :status, x_member = NULL, o_member = NULL, version = version + 1
                WHERE challenge IS NOT NULL AND""" + THEIRS)
                .bind("status", Challenge.Status.CANCELLED.id())
                .bind("member", member)
                .execute();
    }
}
