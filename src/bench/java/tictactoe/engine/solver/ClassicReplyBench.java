package tictactoe.engine.solver;

import java.time.Duration;
import java.util.List;
import java.util.Random;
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
import org.openjdk.jmh.annotations.Warmup;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Engines;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** The reply to a first move on 3x3, taking the nine in turn. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class ClassicReplyBench {
    private static final Position START = Variant.CLASSIC.start();

    private final List<Position> openings =
            START.moves().stream().map(START::play).toList();
    private final Random random = new Random(1);

    @Param({"PERFECT", "MINIMAX"})
    public EngineName name;

    private Engine engine;
    private int next;

    @Setup
    public void chooseEngine() {
        engine = new Engines(Duration.ZERO).of(name, Variant.CLASSIC);
    }

    @Benchmark
    public Decision reply() {
        next = (next + 1) % openings.size();
        return engine.decide(openings.get(next), random);
    }
}
