package tictactoe.simulation;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.ColonPrefixSqlParser;
import org.jdbi.v3.core.statement.SqlParser;
import tictactoe.feature.tournament.StoredTournament;
import tictactoe.game.Match;
import tictactoe.match.MatchStore;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.TappedDatabase;

/** The test's own way to the database, which no fault touches. */
final class Stored implements AutoCloseable {
    /** A row of {@code notices}. Its message is 0 until the bot knows it. */
    record NoticeRow(long id, String kind, long subject, int number, long channel, long createdAt, long message) {}

    /**
     * A state that a row of {@code games} has had. A challenge has no players, and the turn -1.
     *
     * @param tournament 0 for a game that is in none
     * @param late whether that was over by then
     */
    record State(
            long number,
            long match,
            long channel,
            boolean live,
            List<Long> players,
            int turn,
            long deadline,
            long tournament,
            boolean late) {}

    static final String STATES = "game_states";

    private final Database database;
    private final SqlParser parser = new ColonPrefixSqlParser();

    /** That of the latest process. */
    private Clock clock;

    Stored(Path file, Timeline time) {
        clock = time;
        InstantSource latest = () -> clock.instant();
        database = Database.open("jdbc:sqlite:" + file, latest.withZone(ZoneOffset.UTC));

        // A simulated crash is no power cut, so nothing need wait for the disk.
        database.writeOnce(handle -> handle.execute("PRAGMA synchronous = OFF"));
        // Triggers see the commits whose answer is lost too.
        execute("CREATE TABLE game_states (id, channel_id, live, x_member, o_member, turn, deadline, owner_id, late)");
        String copy = """
                ON games BEGIN
                    INSERT INTO game_states
                    VALUES (NEW.id, NEW.channel_id, NEW.live, NEW.x_member, NEW.o_member, NEW.turn, NEW.deadline,
                        NEW.owner_id, (SELECT phase = 'over' FROM tournaments WHERE id = NEW.owner_id));
                END""";
        database.update(handle -> {
            try (Statement statement = handle.getConnection().createStatement()) {
                statement.execute("CREATE TRIGGER game_opened AFTER INSERT " + copy);
                statement.execute("CREATE TRIGGER game_changed AFTER UPDATE OF live, turn, deadline " + copy);
            } catch (SQLException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    /** The database as a new process has it. To parse its SQL anew at each start would take a quarter of a run. */
    Database openedThrough(UnaryOperator<DataSource> tap, Clock processClock) {
        clock = processClock;
        Database tapped = TappedDatabase.of(database, tap);
        tapped.read(Handle::getJdbi).setSqlParser(parser);
        tapped.writeOnce(Handle::getJdbi).setSqlParser(parser);
        return tapped;
    }

    void clear() {
        List<String> tables = rows("""
                SELECT name FROM sqlite_master
                WHERE type = 'table' AND name <> 'heartbeat' AND name NOT LIKE '%history'""", row -> row.getString(1));
        database.update(handle -> tables.forEach(table -> handle.execute("DELETE FROM " + table)));
    }

    List<Match> matches() {
        return rows("SELECT id FROM games ORDER BY id", row -> row.getLong(1)).stream()
                .map(id -> new MatchStore(database, List.of()).find(id).orElseThrow())
                .toList();
    }

    List<StoredTournament> tournaments() {
        return rows("SELECT id FROM tournaments ORDER BY id", row -> row.getLong(1)).stream()
                .map(id -> new StoredTournament(database, id))
                .toList();
    }

    StoredTournament.Scores scores(StoredTournament tournament) {
        return tournament.scores(Invariants.ENGLISH);
    }

    StoredTournament.Scores scoresBeforeDenials(StoredTournament tournament) {
        String hide = "UPDATE denied_members SET server_id = -server_id";
        execute(hide);
        StoredTournament.Scores scores = scores(tournament);
        execute(hide);
        return scores;
    }

    /** The oldest first. */
    List<NoticeRow> notices(String kind) {
        return rows(
                "SELECT * FROM notices WHERE kind = ? ORDER BY created_at, number",
                row -> new NoticeRow(
                        row.getLong("id"),
                        kind,
                        row.getLong("subject_id"),
                        row.getInt("number"),
                        row.getLong("channel_id"),
                        row.getLong("created_at"),
                        row.getLong("message_id")),
                kind);
    }

    List<NoticeRow> notices(String kind, long subject) {
        return notices(kind).stream().filter(row -> row.subject() == subject).toList();
    }

    /** In the order of their commits. */
    List<State> states() {
        return rows(
                "SELECT rowid, *, COALESCE(turn, -1) AS shown_turn FROM game_states ORDER BY rowid",
                row -> new State(
                        row.getLong("rowid"),
                        row.getLong("id"),
                        row.getLong("channel_id"),
                        row.getBoolean("live"),
                        row.getInt("shown_turn") < 0
                                ? List.of()
                                : Stream.of(row.getLong("x_member"), row.getLong("o_member"))
                                        .filter(member -> member != 0)
                                        .toList(),
                        row.getInt("shown_turn"),
                        row.getLong("deadline"),
                        row.getLong("owner_id"),
                        row.getBoolean("late")));
    }

    long count(String sql, Object... values) {
        return rows(sql, row -> row.getLong(1), values).get(0);
    }

    void execute(String sql, Object... values) {
        database.update(handle -> handle.execute(sql, values));
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    <T> List<T> rows(String sql, RowReader<T> reader, Object... values) {
        return database.read(handle -> handle.select(sql, values)
                .map((row, context) -> reader.read(row))
                .list());
    }

    @Override
    public void close() {
        database.close();
    }
}
