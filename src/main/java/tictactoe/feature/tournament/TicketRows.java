package tictactoe.feature.tournament;

import java.time.Duration;
import java.time.Instant;
import org.jdbi.v3.core.Handle;
import tictactoe.feature.tournament.Entrant.Ticket;
import tictactoe.game.Game;
import tictactoe.game.Match;

/** A game takes its players' tickets as it opens, and gives them back if it ends unseen. */
record TicketRows(Handle handle, long tournament) {
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(2);
    private static final int MOST_DOUBLINGS = 6;

    /** False unless both players were still waiting. */
    boolean take(Match game) {
        return handle.execute(
                        """
                UPDATE entrants SET ticket_id = NULL, waiting_since = NULL
                WHERE tournament_id = ? AND member_id IN (?, ?) AND ticket_id IS NOT NULL""", tournament, game.members().get(0), game.members().get(1))
                == 2;
    }

    /** A player who has left in the meantime gets none. */
    void giveBackIfUnseen(Match ended, Instant now) {
        if (wasSeen(ended)) {
            return;
        }
        pausePairing(now);
        // Two who had just played each other have done their waiting.
        Instant since = ended.openedAt().minus(Pairing.REPEAT_WAIT);
        for (long member : ended.members()) {
            Ticket ticket = Ticket.givenBack(ended.id(), member, since);
            handle.execute("""
                    UPDATE entrants SET ticket_id = ?, waiting_since = ?
                    WHERE tournament_id = ? AND member_id = ? AND present = 1 AND ticket_id IS NULL""", ticket.id(), ticket.since().toEpochMilli(), tournament, member);
        }
    }

    /** A large board's message is made before its cells show, and a showing is stored a moment late. */
    private boolean wasSeen(Match ended) {
        Game game = ended.game().orElseThrow();
        if (game.history().length() > 0) {
            return true;
        }
        boolean leftByPlayer = Encounter.of(game).isPresent();
        return handle.select("SELECT message_id, shown_turn FROM games WHERE id = ?", ended.id())
                .map((columns, context) -> columns.getObject("shown_turn") != null
                        || (leftByPlayer && columns.getLong("message_id") != Match.UNSHOWN))
                .one();
    }

    /** Whatever stopped one board may stop the next. Boards that fail during a pause do not lengthen it. */
    private void pausePairing(Instant now) {
        handle.select(
                        "SELECT pauses FROM tournaments WHERE id = ? AND paused_until <= ?",
                        tournament,
                        now.toEpochMilli())
                .mapTo(Integer.class)
                .findOne()
                .map(pauses -> FIRST_PAUSE.multipliedBy(1L << Math.min(pauses, MOST_DOUBLINGS)))
                .ifPresent(pause -> handle.execute(
                        "UPDATE tournaments SET pauses = pauses + 1, paused_until = ? WHERE id = ?",
                        now.plus(pause).toEpochMilli(),
                        tournament));
    }
}
