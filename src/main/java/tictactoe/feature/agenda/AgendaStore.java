package tictactoe.feature.agenda;

import java.time.Duration;
import java.util.List;
import tictactoe.common.Venue;
import tictactoe.game.Match;
import tictactoe.match.MatchRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.ReadableRows;

/** Finds a member's matches by indexes that hold nothing of their history. */
record AgendaStore(Database database, ReadableRows<Match> rows) {
    /** Ten servers' worth. Nothing limits a member's chats, or the challenges that others send them. */
    static final int MOST = 200;
    /** Most games that are put aside were left for good, and nothing else takes them off the list. */
    static final int MOST_PUT_ASIDE = 3;

    static final Duration PUT_ASIDE_LISTED = Duration.ofDays(7);

    /** "+ 0" keeps the planner off the guild's whole history. */
    private static final String CONDITION = """
            damaged IS NULL AND id IN (
                SELECT id FROM (
                    SELECT id, server_id FROM games WHERE live = 1 AND x_member = ?
                    UNION ALL SELECT id, server_id FROM games WHERE live = 1 AND o_member = ?
                    UNION ALL SELECT id, server_id FROM games WHERE %1$s AND x_member = ?
                    UNION ALL SELECT id, server_id FROM games WHERE %1$s AND o_member = ?) timed
                WHERE %2$s
                UNION ALL SELECT id FROM (
                    SELECT id FROM games
                    WHERE cause = 'put-aside' AND rematch = 'open' AND COALESCE(x_member, o_member) = ?
                        AND ended_at > ? AND %2$s
                    ORDER BY ended_at DESC LIMIT %3$d) aside)
            ORDER BY deadline, id LIMIT %4$d""".formatted(
                    "rematch IN ('asked-by-x', 'asked-by-o')",
                    "? IN (server_id + 0, " + Venue.NO_GUILD + ")",
                    MOST_PUT_ASIDE,
                    MOST);

    AgendaStore(Database database) {
        this(database, new ReadableRows<>(database, "games", handle -> MatchRows::read));
    }

    /** Those on one guild, or with {@link Venue#NO_GUILD} those everywhere. */
    List<Match> of(long member, long guild) {
        long lately = database.now().minus(PUT_ASIDE_LISTED).toEpochMilli();
        return rows.where(CONDITION, member, member, member, member, guild, member, lately, guild);
    }
}
