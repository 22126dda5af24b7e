package tictactoe.engine.mcts;

import java.time.Duration;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tictactoe.engine.Engine;

/** Positions judged a second, in searches of the empty board. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
public class UltimateSearchBenchmark {
    private final Engine mcts = new Mcts(new TreePool(), Budget.of(Duration.ofMillis(100)));

    /** JMH reports this as a rate. */
    @State(Scope.Thread)
    @AuxCounters
    public static class Count {
        public long positions;
    }

    @Benchmark
    public void search(Count count) {
        count.positions += mcts.consider(UltimateGames.START).positions();
    }
}
