package tictactoe.feature.tournament;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.platform.db.Row;
import tictactoe.rules.Variant;

/** What a game's own transaction needs of its tournament. */
record TournamentRows(Handle handle) {
    /** A damaged one is as good as absent here. {@link TournamentStore} names it. */
    Optional<Tournament> find(long id) {
        try {
            return handle.select("SELECT * FROM tournaments WHERE id = ?", id)
                    .map((columns, context) -> read(new Row(columns)))
                    .findOne();
        } catch (IllegalArgumentException damage) {
            return Optional.empty();
        }
    }

    List<Entrant> entrants(Tournament tournament) {
        return handle.select("""
                SELECT * FROM entrants
                WHERE tournament_id = ? AND member_id NOT IN (SELECT member_id FROM denied_members WHERE server_id = ?)
                ORDER BY first_ticket, member_id""", tournament.id(), tournament.venue().guild())
                .map((columns, context) -> {
                    Row row = new Row(columns);
                    long member = row.number("member_id");
                    Instant since = row.time("waiting_since");
                    return new Entrant(
                            ScoreRows.read(row),
                            row.flag("present"),
                            row.optionalNumber("ticket_id").map(id -> new Entrant.Ticket(id, member, since)));
                })
                .list();
    }

    Scoreboard scoreboard(Tournament tournament) {
        return Scoreboard.of(entrants(tournament));
    }

    static Tournament read(Row row) throws SQLException {
        return new Tournament(
                row.number("id"),
                row.venue(),
                row.number("opener_id"),
                row.named("variant", Variant.class),
                Duration.ofMillis(row.number("clock")),
                row.time("closes_at"),
                row.time("counts_until"),
                row.named("phase", Tournament.Phase.class));
    }
}
