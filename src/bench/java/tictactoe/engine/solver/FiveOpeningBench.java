package tictactoe.engine.solver;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Grid;
import tictactoe.rules.GridPosition;

/**
 * One iteration for each 5x5 position of up to two moves, images aside, from an empty table in a JVM that has not
 * warmed up. The worst opening is the 100th percentile.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 1 + 6 + 85)
public class FiveOpeningBench {
    private final List<GridPosition> openings = openings();
    private GridPosition opening;
    private int next;

    @Setup(Level.Iteration)
    public void nextOpening() {
        opening = openings.get(next++ % openings.size());
    }

    @Benchmark
    public Shortlist consider() {
        return new PerfectGrid(ProofTable::large).consider(opening);
    }

    private static List<GridPosition> openings() {
        Map<Long, GridPosition> distinct = new LinkedHashMap<>();
        collect(GridPosition.empty(Grid.FIVE), new Symmetry(Grid.FIVE), distinct);
        return List.copyOf(distinct.values());
    }

    private static void collect(GridPosition position, Symmetry symmetry, Map<Long, GridPosition> distinct) {
        distinct.putIfAbsent(symmetry.key(position.xs(), position.os()), position);
        if (position.ply() < 2) {
            position.moves().forEach(cell -> collect(position.play(cell), symmetry, distinct));
        }
    }
}
