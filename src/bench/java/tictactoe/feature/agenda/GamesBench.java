package tictactoe.feature.agenda;

import static tictactoe.game.Fixtures.START;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.concurrent.TimeUnit;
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
import tictactoe.common.Venue;
import tictactoe.platform.db.Database;
import tictactoe.platform.discord.MessageBody;
import tictactoe.text.Languages;
import tictactoe.text.Words;
import tictactoe.wiring.WiredGame;

/** What {@code /games} reads and draws, for a member with a full list and one in a hundred of the finished games. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 10, time = 1)
public class GamesBench {
    private static final Words ENGLISH = Languages.bundled().english();
    private static final long GUILD = 1;
    private static final long MEMBER = 1;

    /** The live ones come last. Of the others, one in ten was put aside, and one in a hundred has an offer. */
    private static final String LOAD = """
            WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :finished + :live),
            kinds AS (
                SELECT n, CASE WHEN n > :finished THEN 1 ELSE 0 END AS live, n <= :finished AND n % 10 = 3 AS aside,
                    CASE WHEN n <= :finished THEN n % 101 = 0 AND n % 100 <> 7 OR n % 200000 = 7
                        ELSE n % (:live / 20) < 1 END AS own
                FROM numbers)
            INSERT INTO games (id, channel_id, server_id, installed, locale, opened_at, message_id, version, variant,
                live, clock, clock_since, deadline, shown_turn, shown_at, x_member, o_member, bot_side, bot_mind, moves,
                turn, series_x, series_draws, series_o, side, cause, ended_at, rematch)
            SELECT n, 1 + n % 997, 1, 1, 'en-US', n, n, 6, '3x3', live, 86400000, :now, :now + 80000000 + n, 4, :now,
                CASE WHEN own AND (aside OR n % 3 = 0) THEN 1 ELSE 2 + n % 25000 END,
                CASE WHEN aside THEN NULL WHEN own AND n % 3 <> 0 THEN 1 ELSE 25002 + n % 24989 END,
                CASE WHEN aside THEN 'o' END, CASE WHEN aside THEN '4' END, '0 3 1 4', 4, 0, 0, 0,
                CASE live WHEN 0 THEN 'x' END,
                CASE WHEN aside THEN 'put-aside' WHEN live = 0 THEN 'resigned' END,
                CASE live WHEN 0 THEN :now - n END,
                CASE WHEN live = 1 THEN NULL WHEN n % 100 = 7 THEN 'asked-by-x' ELSE 'open' END
            FROM kinds""";

    @Param("1000000")
    public int finished;

    @Param("100000")
    public int live;

    /** The JDBC URL of an empty database, in place of a new SQLite file. */
    @Param("")
    public String url = "";

    private Path file;
    private Database database;
    private Agenda agenda;

    @Setup
    public void load() throws IOException {
        file = Files.createTempFile("games", ".db");
        String used = url.isEmpty() ? "jdbc:sqlite:" + file : url;
        Clock clock = Clock.fixed(START, ZoneOffset.UTC);
        Database.open(used, clock).close();
        Jdbi.create(used).useHandle(handle -> {
            if (url.isEmpty()) {
                handle.execute("PRAGMA cache_size = -500000");
            }
            handle.createUpdate(LOAD)
                    .bindMap(Map.of("finished", finished, "live", live, "now", START.toEpochMilli()))
                    .execute();
            if (!url.isEmpty()) {
                // As the server does by itself within a minute.
                handle.execute("ANALYZE games");
            }
        });
        database = Database.open(used, clock);
        agenda = Agenda.of(WiredGame.idle(database, clock).core());
        if (agenda.page(MEMBER, GUILD, 0).pages() < 5) {
            throw new IllegalStateException("The member's list is not full");
        }
    }

    @TearDown
    public void delete() throws IOException {
        database.close();
        Files.delete(file);
    }

    @Benchmark
    public MessageBody firstPage() {
        return new AgendaView(new Venue(1, GUILD, true, "en-US"), ENGLISH).of(agenda.page(MEMBER, GUILD, 0));
    }
}
