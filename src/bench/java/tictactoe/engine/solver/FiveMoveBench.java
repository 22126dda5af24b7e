package tictactoe.engine.solver;

import java.time.Duration;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tictactoe.engine.Engine;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Engines;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Each move of {@code perfect} in seeded 5x5 games, with sides alternating. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 1, time = 8)
public class FiveMoveBench {
    private final Random random = new Random(1);

    @Param({"WIN_BLOCK", "LINE_COUNT"})
    public EngineName opponent;

    /** A running bot keeps its table from game to game; its first game has an empty one. */
    @Param({"true", "false"})
    public boolean keepsTable;

    private Engine other;
    private Engine perfect;
    private Position position;
    private Mark side = Mark.O;

    @Setup
    public void chooseOpponent() {
        other = new Engines(Duration.ZERO).of(opponent, Variant.FIVE);
        startGame();
    }

    @Setup(Level.Invocation)
    public void awaitTurn() {
        while (position.isOver() || position.turn() != side) {
            if (position.isOver()) {
                startGame();
            } else {
                position = position.play(other.decide(position, random).cell());
            }
        }
    }

    @Benchmark
    public void move() {
        position = position.play(perfect.decide(position, random).cell());
    }

    private void startGame() {
        if (perfect == null || !keepsTable) {
            perfect = new PerfectGrid(new Lazy<>(ProofTable::large));
        }
        position = Variant.FIVE.start();
        side = side.opponent();
    }
}
