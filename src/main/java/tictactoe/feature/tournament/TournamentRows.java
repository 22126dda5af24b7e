package tictactoe.feature.tournament;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.common.Venue;
import tictactoe.platform.db.Row;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;

/** What the transaction of a game or a sign-up needs of its tournament. */
record TournamentRows(Handle handle) {
    static final Duration NOTICES_WORTH = Duration.ofDays(1);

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

    /** Gives its standings, or nothing if it has been added before. */
    Optional<Notice> add(Tournament tournament, Instant now) {
        Venue venue = tournament.venue();
        Plan plan = tournament.plan();
        int added = handle.execute(
                """
                INSERT INTO tournaments (id, channel_id, server_id, installed, locale, opener_id, variant, clock,
                    starts_at, lasts, opened_at, closes_at, counts_until, phase)
                VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""",
                tournament.id(),
                venue.channel(),
                venue.guild(),
                venue.locale(),
                tournament.opener(),
                plan.variant().id(),
                plan.clock().toMillis(),
                plan.startsAt().toEpochMilli(),
                plan.length().toMillis(),
                now.toEpochMilli(),
                tournament.closesAt().toEpochMilli(),
                tournament.countsUntil().toEpochMilli(),
                tournament.phase().id());
        if (added == 0) {
            return Optional.empty();
        }
        Notice standings = Notice.of(StandingsNotice.KIND, tournament.id(), 0, venue, now.plus(NOTICES_WORTH));
        new NoticeRows(handle, now).add(standings);
        return Optional.of(standings);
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
                Plan.read(row),
                row.time("closes_at"),
                row.time("counts_until"),
                row.named("phase", Tournament.Phase.class));
    }
}
