package tictactoe.feature.tournament;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.feature.tournament.Scoreboard.Line;
import tictactoe.game.Score;
import tictactoe.platform.db.Row;
import tictactoe.rules.Mark;

/** What entrants have scored. It is stored, so that no game's cost depends on how many came before. */
record ScoreRows(Handle handle) {
    /** Does nothing once the tournament is over. Its row is written first, so its end comes wholly before or after. */
    void add(long tournament, Encounter game) {
        Optional<Integer> number =
                handle.select("""
                UPDATE tournaments SET scored = scored + 1, pauses = 0
                WHERE id = ? AND phase <> 'over' RETURNING scored""", tournament).mapTo(Integer.class).findOne();
        if (number.isEmpty()) {
            return;
        }
        boolean forfeitCounts = game.cause().isEarlyLeave() && claimForfeit(tournament, game);
        for (Mark side : Mark.values()) {
            find(tournament, game.at(side))
                    .ifPresent(line -> save(tournament, line.after(game, number.get(), forfeitCounts)));
        }
    }

    /**
     * The line of a member who has played stays without their id, since others' places and titles depend on it. That
     * of a denied member counted for nothing, and goes.
     *
     * @return the tournaments that they had entered
     */
    List<Long> erase(long member) {
        List<Long> entered = handle.select("SELECT tournament_id FROM entrants WHERE member_id = ?", member)
                .mapTo(Long.class)
                .list();
        for (long tournament : entered) {
            handle.execute(
                    "DELETE FROM forfeits WHERE tournament_id = ? AND ? IN (low_member, high_member)",
                    tournament,
                    member);
            handle.execute("""
                    INSERT INTO erased_entrants (tournament_id, checksum)
                    SELECT tournament_id, ? FROM entrants JOIN tournaments ON tournaments.id = tournament_id
                    WHERE tournament_id = ? AND member_id = ? AND last_game > 0 AND phase <> 'over'
                    ON CONFLICT DO NOTHING""", checksum(tournament, member), tournament, member);
        }
        // No two entrants had the same side of the same game, so the number that stands for them is unique.
        handle.execute("""
                UPDATE entrants SET member_id = -2 * last_game - last_as_x, present = 0,
                    ticket_id = NULL, waiting_since = NULL
                WHERE member_id = ? AND last_game > 0 AND NOT EXISTS (
                    SELECT 1 FROM tournaments JOIN denied_members USING (server_id)
                    WHERE tournaments.id = entrants.tournament_id AND denied_members.member_id = entrants.member_id)""", member);
        handle.execute("DELETE FROM entrants WHERE member_id = ?", member);
        return entered;
    }

    /** To join anew would make one member two players, and let them forfeit to the same opponent again. */
    boolean wasErased(long tournament, long member) {
        return handle.select(
                        "SELECT 1 FROM erased_entrants WHERE tournament_id = ? AND checksum = ?",
                        tournament,
                        checksum(tournament, member))
                .mapTo(Integer.class)
                .findOne()
                .isPresent();
    }

    static Line read(Row row) throws SQLException {
        return new Line(
                row.number("member_id"),
                new Score(row.count("wins"), row.count("draws"), row.count("losses")),
                row.count("forfeits"),
                row.flag("moved"),
                row.count("surplus_of_x"),
                row.count("reached_in"),
                row.count("last_game"),
                row.flag("last_as_x"));
    }

    /** 24 bits: too few to give an id back, and enough that no other entrant is mistaken for it. */
    private static long checksum(long tournament, long member) {
        return Digest.of(tournament + " " + member, 24);
    }

    /** False if this pair has had one. */
    private boolean claimForfeit(long tournament, Encounter game) {
        return handle.execute(
                        "INSERT INTO forfeits (tournament_id, low_member, high_member) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                        tournament,
                        Math.min(game.x(), game.o()),
                        Math.max(game.x(), game.o()))
                == 1;
    }

    private Optional<Line> find(long tournament, long member) {
        return handle.select("SELECT * FROM entrants WHERE tournament_id = ? AND member_id = ?", tournament, member)
                .map((columns, context) -> read(new Row(columns)))
                .findOne();
    }

    private void save(long tournament, Line line) {
        handle.execute(
                """
                UPDATE entrants SET wins = ?, draws = ?, losses = ?, forfeits = ?, moved = ?, surplus_of_x = ?,
                    reached_in = ?, last_game = ?, last_as_x = ?
                WHERE tournament_id = ? AND member_id = ?""",
                line.score().wins(),
                line.score().draws(),
                line.score().losses(),
                line.forfeits(),
                line.moved() ? 1 : 0,
                line.surplusOfX(),
                line.reachedIn(),
                line.lastGame(),
                line.lastAsX() ? 1 : 0,
                tournament,
                line.member());
    }
}
