package tictactoe.engine.mcts;

import static tictactoe.engine.mcts.UltimateGames.START;

import java.time.Duration;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tictactoe.engine.Engine;

/** Playouts a second from the empty board: alone, and within searches of the default think time. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
public class UltimatePlayoutBenchmark {
    private static final Duration THINK_TIME = Duration.ofMillis(500);

    private final Bitboard start = new Bitboard();
    private final Bitboard board = new Bitboard();
    private final Engine mcts = new Mcts(new TreePool(), THINK_TIME, Integer.MAX_VALUE);
    private final Engine textbook = new TextbookUct(THINK_TIME, new SplittableRandom(1));

    /** JMH reports this as a rate. */
    @State(Scope.Thread)
    @AuxCounters
    public static class Count {
        public long playouts;
    }

    @Setup
    public void emptyBoard() {
        start.load(START);
    }

    @Benchmark
    public int alone() {
        board.copy(start);
        return board.playout();
    }

    @Benchmark
    public void inMcts(Count count) {
        count.playouts += mcts.consider(START).positions();
    }

    @Benchmark
    public void inTextbookUct(Count count) {
        count.playouts += textbook.consider(START).positions();
    }
}
