package tictactoe.storage;

import static tictactoe.game.Fixtures.START;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import tictactoe.community.Leaderboard;
import tictactoe.community.Standing;
import tictactoe.community.Stats;
import tictactoe.rules.Variant;
import tictactoe.service.store.RecordStore;
import tictactoe.storage.db.Database;

/** What {@code /stats} and {@code /leaderboard} read from SQLite, on one guild with twenty games for each member. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class RecordsBench {
    private static final long GUILD = 1;
    private static final long LEADER = 1;
    private static final long RIVAL = 2;
    private static final String NUMBERS =
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count) ";

    @Param({"100000", "1000000"})
    public int games;

    private Path file;
    private Database database;
    private RecordStore records;

    @Setup
    public void load() throws IOException {
        file = Files.createTempFile("records", ".db");
        String url = "jdbc:sqlite:" + file;
        Database.open(url, Clock.systemUTC()).close();
        Jdbi.create(url).useHandle(handle -> {
            handle.execute("PRAGMA cache_size = -500000");
            loadGames(handle);
            loadTotals(handle);
        });
        database = Database.open(url, Clock.systemUTC());
        records = new SqlRecordStore(database);
    }

    @TearDown
    public void delete() throws IOException {
        database.close();
        Files.delete(file);
    }

    @Benchmark
    public List<Stats> stats() {
        return Stream.of(Variant.values())
                .map(variant -> records.stats(GUILD, variant, LEADER, RIVAL))
                .toList();
    }

    @Benchmark
    public Leaderboard<Standing> firstPage() {
        return page(0, LEADER);
    }

    @Benchmark
    public Leaderboard<Standing> firstPageFromTheBottom() {
        return page(0, members());
    }

    @Benchmark
    public Leaderboard<Standing> lastPageFromTheBottom() {
        return page(Integer.MAX_VALUE, members());
    }

    private Leaderboard<Standing> page(int number, long caller) {
        return records.ratings(Variant.CLASSIC, new Leaderboard.Query(GUILD, number, caller, START));
    }

    private int members() {
        return games / 20;
    }

    /** One game in a hundred is between the leader and the rival, which makes theirs a long head-to-head. */
    private void loadGames(Handle handle) {
        handle.createUpdate(NUMBERS + """
                        INSERT INTO games (id, channel_id, server_id, installed, locale, opened_at, message_id, version,
                            variant, live, deadline, side, x_member, o_member, moves, turn, series_x, series_draws,
                            series_o, cause, ended_at, rematch, x_rating, o_rating)
                        SELECT n, 1, :server, 1, 'en-US', n, n, 6, '3x3', 0, n, 'x',
                            CASE n % 200 WHEN 0 THEN :leader WHEN 100 THEN :rival ELSE 1 + n % :members END,
                            CASE n % 200 WHEN 0 THEN :rival WHEN 100 THEN :leader
                                ELSE 1 + (n + 1 + n / :members) % :members END,
                            '0 3 1 4 2', 5, 0, 0, 0, 'line', n, 'open', '1500 1510', '1500 1490'
                        FROM numbers""")
                .bindMap(
                        Map.of("count", games, "server", GUILD, "members", members(), "leader", LEADER, "rival", RIVAL))
                .execute();
    }

    /** Ratings fall as ids rise, and every second member is provisional, the last one included. */
    private void loadTotals(Handle handle) {
        handle.createUpdate(NUMBERS + """
                        INSERT INTO standings
                        SELECT :server, '3x3', n, 20, 0, 20, 1, 3, 2000 - 1000.0 * n / :count,
                            CASE n % 2 WHEN 1 THEN 60 ELSE 200 END, 0.06, :now,
                            :now + CASE n % 2 WHEN 1 THEN 1 ELSE -1 END
                        FROM numbers""")
                .bindMap(Map.of("count", members(), "server", GUILD, "now", START.toEpochMilli()))
                .execute();
        handle.execute(
                "INSERT INTO bot_scores SELECT server_id, member_id, variant, 'hard', 0, 1, 2, 3 FROM standings");
    }
}
