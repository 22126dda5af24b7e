package tictactoe.feature.tournament;

import static tictactoe.game.Fixtures.START;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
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
import tictactoe.common.Venue;
import tictactoe.platform.clock.Sweep;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.wiring.WiredGame;

/** The queries of one whole sweep on SQLite, with tournaments to come over the next week and with none. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 8, time = 1)
@Measurement(iterations = 5, time = 1)
public class SweepBench {
    private static final Due.Query NOW = new Due.Query(START, 1, Set.of(0), Due.FIRST, 200);

    @Param({"0", "10000"})
    public int toCome;

    private Path file;
    private Database database;
    private List<Sweep.Job> jobs;

    @Setup
    public void load() throws IOException {
        file = Files.createTempFile("sweep", ".db");
        Clock clock = Clock.fixed(START, ZoneOffset.UTC);
        database = Database.open("jdbc:sqlite:" + file, clock);
        SignUpStore signUps = new SignUpStore(database);
        for (long id = 1; id <= toCome; id++) {
            Plan plan = TournamentFixture.planFor(START.plusSeconds(60 * id));
            signUps.open(SignUp.open(id, new Venue(id, id << 22, true, "en"), id, plan), Optional.empty());
        }
        database.update(handle -> handle.execute("UPDATE notices SET message_id = subject_id, paint_due = NULL"));
        jobs = WiredGame.idle(database, clock).registry().sweeps;
    }

    @TearDown
    public void delete() throws IOException {
        database.close();
        Files.delete(file);
    }

    @Benchmark
    public void sweep(Blackhole found) {
        jobs.forEach(job -> found.consume(job.find().apply(NOW)));
    }
}
