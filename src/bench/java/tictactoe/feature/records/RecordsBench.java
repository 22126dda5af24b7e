package tictactoe.feature.records;

import static tictactoe.game.Fixtures.START;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.YearMonth;
import java.time.ZoneOffset;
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
import org.openjdk.jmh.infra.Blackhole;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Registry;
import tictactoe.feature.Table;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.platform.db.Database;
import tictactoe.rules.Variant;
import tictactoe.text.Languages;
import tictactoe.text.Words;
import tictactoe.wiring.WiredGame;

/** What {@code /stats} and {@code /leaderboard} read from SQLite, on one guild with twenty games for each member. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 10, time = 1)
public class RecordsBench {
    private static final Words ENGLISH = Languages.bundled().english();
    private static final long GUILD = 1;
    private static final long LEADER = 1;
    private static final long RIVAL = 2;
    private static final YearMonth MONTH = MonthTable.monthOf(START);
    private static final String NUMBERS =
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count) ";

    @Param("1000000")
    public int games;

    private Path file;
    private Database database;
    private RecordStore records;
    private Registry registry;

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
        records = new RecordStore(database);
        registry = WiredGame.idle(database, Clock.fixed(START, ZoneOffset.UTC)).registry();
    }

    @TearDown
    public void delete() throws IOException {
        database.close();
        Files.delete(file);
    }

    /** The table that is asked for. */
    @State(Scope.Benchmark)
    public static class Asked {
        @Param({"rating", "month", "puzzles", "ladder"})
        public String table = "rating";
    }

    @Benchmark
    public void stats(Blackhole read) {
        Stream.of(Variant.values()).forEach(variant -> read.consume(records.stats(GUILD, variant, LEADER, RIVAL)));
        registry.statLines.forEach(line -> read.consume(line.of(GUILD, LEADER, ENGLISH)));
    }

    /** A middle page, and the rank of a caller who is not on it. The month names the last one's winner. */
    @Benchmark
    public Table.Page table(Asked asked) {
        int page = (members() / Leaderboard.PAGE_SIZE) / 2;
        Leaderboard.Query query = new Leaderboard.Query(GUILD, page, members() * 3L / 4, START);
        return registry.tables.offered().stream()
                .filter(table -> table.id().equals(asked.table))
                .findFirst()
                .orElseThrow()
                .page(Variant.CLASSIC, query, ENGLISH);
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

    /** Every member is on every table, in an order that has nothing to do with their ids, and a few are denied. */
    private void loadTotals(Handle handle) {
        Map<String, ?> values = Map.of(
                "count",
                members(),
                "server",
                GUILD,
                "now",
                START.toEpochMilli(),
                "today",
                PuzzleCalendar.dayOf(START).toEpochDay(),
                "month",
                MonthScores.number(MONTH),
                "before",
                MonthScores.number(MONTH.minusMonths(1)));
        Stream.of(
                        """
                INSERT INTO standings SELECT :server, '3x3', n, 20, 0, 20, 1, 3, 1000 + n * 7919 % 100003 / 100.0,
                    60 + n % 140, 0.06, :now - n % 90 * 86400000, 1 + n % 40 FROM numbers""",
                        "INSERT INTO bot_scores SELECT :server, n, '3x3', 'hard', 0, 1, 2, 3 FROM numbers",
                        """
                INSERT INTO month_scores SELECT :server, '3x3', month, n, 1 + n % 19, n % 7, 9, :now - n * 7919 % 100003
                FROM numbers, (SELECT :month AS month UNION ALL SELECT :before)""",
                        "INSERT INTO climbs SELECT :server, n, '3x3', 1 << (n % 5), 1 + n % 5, :now - n * 7919 % 100003 FROM numbers",
                        "INSERT INTO titles SELECT :server, n, 1 FROM numbers",
                        "INSERT INTO puzzle_progress SELECT n, :today, 0, 1, 1 + n * 7919 % 211, :today - n % 3, NULL, n % 2 FROM numbers",
                        "INSERT INTO puzzle_solvers (server_id, member_id, day) SELECT :server, n, :today FROM numbers",
                        "INSERT INTO denied_members SELECT :server, n FROM numbers WHERE n % 1000 = 7")
                .forEach(sql ->
                        handle.createUpdate(NUMBERS + sql).bindMap(values).execute());
    }
}
