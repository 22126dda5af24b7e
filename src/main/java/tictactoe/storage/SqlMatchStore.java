package tictactoe.storage;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Ending;
import tictactoe.game.Match;
import tictactoe.service.store.MatchStore;
import tictactoe.storage.db.Database;

/** Matches in the {@code games} table. */
public final class SqlMatchStore implements MatchStore {

    private static final RowWrite INSERT =
            RowWrite.insert(List.of(MatchRows.FIXED, MatchRows.IN_PLAY, MatchRows.MILESTONES));
    private static final RowWrite UPDATE = RowWrite.update(List.of(MatchRows.IN_PLAY, MatchRows.MILESTONES));
    // SQLite rewrites the index entries of every column named, changed or not, so a move names few.
    private static final RowWrite MOVE = RowWrite.update(List.of(MatchRows.IN_PLAY));

    private final Database database;

    public SqlMatchStore(Database database) {
        this.database = database;
    }

    @Override
    public Optional<Match> find(long id) {
        return database.read(handle -> find(handle, id));
    }

    @Override
    public List<Match> liveIn(long channel) {
        return database.read(handle -> handle.select("SELECT * FROM games WHERE live = 1 AND channel_id = ?", channel)
                .map(MatchRows::read)
                .list());
    }

    @Override
    public List<Match> overdue(Instant now, int shardCount, Set<Integer> shards, int limit) {
        return database.read(handle -> handle.createQuery("""
                        SELECT * FROM games
                        WHERE live = 1 AND deadline <= :now AND (server_id >> 22) % :count IN (<shards>)
                        ORDER BY deadline LIMIT :limit""")
                .bind("now", now.toEpochMilli())
                .bind("count", shardCount)
                .bindList("shards", shards)
                .bind("limit", limit)
                .map(MatchRows::read)
                .list());
    }

    @Override
    public List<Match> save(List<Match> matches) {
        if (matches.size() == 1 && matches.get(0).isLive()) {
            return database.writeOnce(handle -> write(handle, matches.get(0))) ? matches : List.of();
        }
        return database.write(handle -> {
            for (Match match : matches) {
                if (!write(handle, match)) {
                    handle.rollback();
                    return List.of();
                }
            }
            // A finished game is written again only for its rematch, so an open rematch marks the write that ended it.
            return matches.stream()
                    .map(match -> match.game()
                                    .filter(game -> game.hasRematch(Ending.Rematch.OPEN))
                                    .isPresent()
                            ? ResultRecorder.score(handle, match)
                            : match)
                    .toList();
        });
    }

    @Override
    public void attach(long id, long message) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE games SET message_id = ? WHERE id = ? AND message_id < ?", message, id, message));
    }

    static Optional<Match> find(Handle handle, long id) {
        return handle.select("SELECT * FROM games WHERE id = ?", id)
                .map(MatchRows::read)
                .findOne();
    }

    private static boolean write(Handle handle, Match match) {
        Map<String, Object> row = MatchRows.write(match);
        if (match.version() == 0) {
            return INSERT.run(handle, row);
        }
        boolean midGame =
                match.game().filter(game -> game.isLive() && game.turn() > 0).isPresent();
        return (midGame ? MOVE : UPDATE).run(handle, row);
    }
}
