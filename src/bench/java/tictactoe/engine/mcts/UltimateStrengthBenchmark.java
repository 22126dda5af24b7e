package tictactoe.engine.mcts;

import java.time.Duration;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tictactoe.lineup.Duel;
import tictactoe.rules.Variant;

/** 100 games of mcts against {@link TextbookUct}, which gets some times as long for a move. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(1)
@Warmup(iterations = 3)
@Measurement(iterations = 50)
public class UltimateStrengthBenchmark {
    private final TreePool trees = new TreePool();
    private final SplittableRandom random = new SplittableRandom(1);

    @Param("2")
    public int millisAMove;

    @Param({"1", "25"})
    public int odds;

    /** JMH adds these up over the iterations. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Results {
        public int wins;
        public int draws;
        public int losses;
    }

    @Benchmark
    public void oneGameOnEachSide(Results results) {
        Duration time = Duration.ofMillis(millisAMove);
        Duel match = Duel.play(
                Variant.ULTIMATE,
                new Mcts(trees, Budget.of(time)),
                new TextbookUct(time.multipliedBy(odds), Integer.MAX_VALUE, random),
                2,
                random);
        results.wins = match.wins();
        results.draws = match.draws();
        results.losses = match.losses();
    }
}
