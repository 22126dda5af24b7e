package tictactoe.feature.tournament;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.feature.rolecall.RoleCallFeature;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.db.DueRows;
import tictactoe.platform.db.ReadableRows;
import tictactoe.platform.db.StoredData;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;

/** Tournaments, their entrants, and the titles won. */
final class TournamentStore implements StoredData {
    private static final String NEEDS_ATTENTION = """
            phase <> 'over' AND (closes_at <= :now
                OR (paused_until <= :now
                    AND (SELECT COUNT(ticket_id) FROM entrants WHERE tournament_id = tournaments.id) > 1))""";

    private final Database database;
    private final ReadableRows<Tournament> rows;

    TournamentStore(Database database) {
        this.database = database;
        this.rows = new ReadableRows<>(database, "tournaments", handle -> TournamentRows::read);
    }

    Optional<Tournament> find(long id) {
        return rows.where("id = ?", id).stream().findFirst();
    }

    Optional<Tournament> runningIn(long channel) {
        return rows.where("phase <> 'over' AND channel_id = ?", channel).stream()
                .findFirst();
    }

    /** False if the channel already has one. Only its lane opens any, so none comes between the look and the write. */
    boolean open(Tournament tournament) {
        if (runningIn(tournament.venue().channel()).isPresent()) {
            return false;
        }
        return database.write(handle -> {
            Instant now = database.now();
            Optional<Notice> standings = new TournamentRows(handle).add(tournament, now);
            standings.ifPresent(notice -> RoleCallFeature.announce(handle, notice, now, tournament.closesAt()));
            return standings.isPresent();
        });
    }

    /** In the order of their joining, and without those whom a moderator has denied. */
    List<Entrant> entrants(Tournament tournament) {
        return database.read(handle -> new TournamentRows(handle).entrants(tournament));
    }

    Scoreboard scoreboard(Tournament tournament) {
        return database.read(handle -> new TournamentRows(handle).scoreboard(tournament));
    }

    void join(Tournament tournament, Entrant.Ticket ticket) {
        change(
                tournament,
                """
                INSERT INTO entrants (tournament_id, member_id, first_ticket, present, ticket_id, waiting_since)
                VALUES (?, ?, ?, 1, ?, ?)
                ON CONFLICT (tournament_id, member_id) DO UPDATE SET present = 1, ticket_id = excluded.ticket_id,
                    waiting_since = COALESCE(entrants.waiting_since, excluded.waiting_since)""",
                tournament.id(),
                ticket.member(),
                ticket.id(),
                ticket.id(),
                ticket.since().toEpochMilli());
    }

    boolean wasErasedFrom(Tournament tournament, long member) {
        return database.read(handle -> new ScoreRows(handle).wasErased(tournament.id(), member));
    }

    void leave(Tournament tournament, long member) {
        change(tournament, """
                UPDATE entrants SET present = 0, ticket_id = NULL, waiting_since = NULL
                WHERE tournament_id = ? AND member_id = ?""", tournament.id(), member);
    }

    boolean hasGamesInPlay(Tournament tournament) {
        return database.read(handle -> handle.select(
                        "SELECT id FROM games WHERE live = 1 AND channel_id = ? AND owner_id = ? LIMIT 1",
                        tournament.venue().channel(),
                        tournament.id())
                .mapTo(Long.class)
                .findOne()
                .isPresent());
    }

    /** Stores a later phase or time. The last phase also counts the winner's title and adds the podium's notice, once. */
    void advance(Tournament next) {
        database.update(handle -> {
            int changed = handle.execute(
                    "UPDATE tournaments SET phase = ?, closes_at = ?, counts_until = ? WHERE id = ? AND phase <> 'over'",
                    next.phase().id(),
                    next.closesAt().toEpochMilli(),
                    next.countsUntil().toEpochMilli(),
                    next.id());
            notices(handle).repaintAbout(next.id());
            if (changed == 1 && next.phase() == Tournament.Phase.OVER) {
                finish(handle, next);
            }
        });
    }

    /** Those whose time is up, or in which two members are waiting and pairing is not paused. */
    List<Due> due(Due.Query query) {
        return database.read(
                handle -> new DueRows("tournaments", "id").find(handle, "opened_at", NEEDS_ATTENTION, query));
    }

    void forgetBefore(Instant cutoff) {
        rows.deleteWhere("phase = 'over' AND closes_at < ?", cutoff.toEpochMilli());
    }

    @Override
    public void takeBackMended() {
        rows.takeBackMended((handle, id) -> notices(handle).repaintAbout(id));
    }

    /** The tournaments that a member has won. */
    int titles(long guild, long member) {
        return database.read(
                handle -> handle.select("SELECT won FROM titles WHERE server_id = ? AND member_id = ?", guild, member)
                        .mapTo(Integer.class)
                        .findOne()
                        .orElse(0));
    }

    @Override
    public void eraseMember(Handle handle, long member) {
        handle.execute("UPDATE tournaments SET opener_id = 0 WHERE opener_id = ?", member);
        handle.execute("DELETE FROM titles WHERE member_id = ?", member);
        new ScoreRows(handle).erase(member).forEach(notices(handle)::repaintAbout);
    }

    @Override
    public void eraseGuild(long guild) {
        database.deleteGuild("tournaments", "id", guild);
        clearRecords(guild, Optional.empty());
    }

    @Override
    public void clearRecords(long guild, Optional<Long> member) {
        database.deleteMembers("titles", guild, member);
    }

    private void finish(Handle handle, Tournament over) {
        handle.execute("DELETE FROM erased_entrants WHERE tournament_id = ?", over.id());
        Scoreboard scores = new TournamentRows(handle).scoreboard(over);
        scores.champion().ifPresent(member -> handle.execute("""
                INSERT INTO titles (server_id, member_id, won) VALUES (?, ?, 1)
                ON CONFLICT (server_id, member_id) DO UPDATE SET won = titles.won + 1""", over.venue().guild(), member));
        notices(handle)
                .add(Notice.of(
                        PodiumNotice.KIND,
                        over.id(),
                        0,
                        over.venue(),
                        database.now().plus(TournamentRows.NOTICES_WORTH)));
    }

    private void change(Tournament tournament, String sql, Object... values) {
        database.update(handle -> {
            handle.execute(sql, values);
            notices(handle).repaintAbout(tournament.id());
        });
    }

    private NoticeRows notices(Handle handle) {
        return new NoticeRows(handle, database.now());
    }
}
