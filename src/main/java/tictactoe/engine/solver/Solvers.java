package tictactoe.engine.solver;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import tictactoe.engine.Engine;
import tictactoe.engine.heuristic.Taste;
import tictactoe.engine.rival.Sight;
import tictactoe.rules.Variant;

/** The engines that play exactly. An instance holds the provers' tables, and makes them only when a board is first played. */
public final class Solvers {
    public static final Engine MINIMAX = Minimax.full();
    public static final Engine ALPHA_BETA = Minimax.alphaBeta();

    // These never change, and take a while to make.
    private static final Map<Variant, Engine> WEIGHING = new ConcurrentHashMap<>();
    private static final Map<Variant, Engine> COUNTING = new ConcurrentHashMap<>();

    private final Supplier<ProofTable> shallowProofs = new Lazy<>(ProofTable::small);
    private final Engine prover;

    private Solvers(Supplier<ProofTable> table) {
        prover = new PerfectGrid(new Lazy<>(table));
    }

    public static Solvers forWholeGames() {
        return new Solvers(ProofTable::large);
    }

    /** With little memory, for boards that are well filled. */
    public static Solvers forEndings() {
        return new Solvers(ProofTable::small);
    }

    /** Lists every position, and sets the trap that is likeliest to beat a careless opponent. */
    public static Engine weighingTraps(Variant variant) {
        return WEIGHING.computeIfAbsent(variant, PerfectListed::weighingTraps);
    }

    /** Lists every position, and sets the trap with the most losing replies. */
    public static Engine countingTraps(Variant variant) {
        return COUNTING.computeIfAbsent(variant, PerfectListed::countingTraps);
    }

    /** Exact only as far as it is asked to look, and judges the rest by taste. */
    public Sight lookAhead(Taste taste) {
        return new LookAhead(shallowProofs, taste);
    }

    /** For grids with too many positions to list. */
    public Engine prover() {
        return prover;
    }
}
