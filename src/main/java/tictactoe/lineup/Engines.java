package tictactoe.lineup;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import tictactoe.engine.Engine;
import tictactoe.engine.heuristic.Attacker;
import tictactoe.engine.heuristic.ByLot;
import tictactoe.engine.heuristic.CentreCorner;
import tictactoe.engine.heuristic.LineCount;
import tictactoe.engine.heuristic.OpeningRules;
import tictactoe.engine.heuristic.RandomPlay;
import tictactoe.engine.heuristic.WinBlock;
import tictactoe.engine.mcts.Budget;
import tictactoe.engine.mcts.Mcts;
import tictactoe.engine.mcts.TreePool;
import tictactoe.engine.solver.Lazy;
import tictactoe.engine.solver.Minimax;
import tictactoe.engine.solver.PerfectGrid;
import tictactoe.engine.solver.PerfectListed;
import tictactoe.engine.solver.ProofTable;
import tictactoe.rules.Variant;

/** Makes the engines that each {@link Lineup} names. One instance holds all their memory. */
public final class Engines {
    private static final int HARD_STEPS = 5;
    private static final float HARD_LUCK = 0.2f;
    private static final double HARD_LAPSES = 0.5;

    private final Duration thinkTime;
    private final Map<Variant, Engine> listed = new ConcurrentHashMap<>();
    private final Engine perfectGrid;
    private final TreePool trees = new TreePool();

    /** {@code thinkTime} is what a search that is not exact may spend on a move. */
    public Engines(Duration thinkTime) {
        this(thinkTime, ProofTable::large);
    }

    private Engines(Duration thinkTime, Supplier<ProofTable> table) {
        this.thinkTime = thinkTime;
        this.perfectGrid = new PerfectGrid(new Lazy<>(table));
    }

    /** Engines that take little memory, for solved boards late in a game. */
    public static Engines forEndings() {
        return new Engines(Duration.ZERO, ProofTable::small);
    }

    public Engine of(BotChoice botChoice, Variant variant) {
        return of(botChoice, variant, 1);
    }

    /**
     * An engine that {@linkplain BotChoice#plays plays} this board.
     *
     * @param effort the share of the think time that it may use; an exact search takes what it needs
     */
    public Engine of(BotChoice botChoice, Variant variant, double effort) {
        if (!botChoice.plays(variant)) {
            throw new IllegalArgumentException(botChoice.id() + " does not play " + variant.id());
        }
        Duration time = Duration.ofNanos((long) (thinkTime.toNanos() * effort));
        return botChoice instanceof Level level ? of(level, variant, time) : of((EngineName) botChoice, variant, time);
    }

    private Engine of(Level level, Variant variant, Duration time) {
        Lineup lineup = Lineup.of(variant);
        return switch (level) {
            case EASY -> new RandomPlay();
            case MEDIUM -> new WinBlock();
            case HARD ->
                switch (lineup.hard()) {
                    case TOP_BY_LOT -> new ByLot(top(variant, time), new WinBlock(), HARD_LAPSES);
                    case ATTACKER -> new Attacker();
                    case LINE_COUNT_BY_LOT -> new ByLot(new LineCount(), new WinBlock(), HARD_LAPSES);
                    case SHORT_TREE_SEARCH -> new Mcts(trees, new Budget(time, HARD_STEPS, HARD_LUCK));
                };
            case UNBEATABLE -> top(variant, time);
        };
    }

    private Engine of(EngineName name, Variant variant, Duration time) {
        return switch (name) {
            case RANDOM -> new RandomPlay();
            case WIN_BLOCK -> new WinBlock();
            case OPENING_RULES -> new OpeningRules();
            case CENTRE_CORNER -> new CentreCorner();
            case LINE_COUNT -> new LineCount();
            case MINIMAX -> Minimax.full();
            case ALPHA_BETA -> Minimax.alphaBeta();
            case PERFECT, MCTS -> top(variant, time);
        };
    }

    /** A board is listed when it is first played. */
    private Engine top(Variant variant, Duration time) {
        return switch (Lineup.of(variant).top()) {
            case LISTED_WITH_ODDS -> listed.computeIfAbsent(variant, PerfectListed::weighingTraps);
            case LISTED -> listed.computeIfAbsent(variant, PerfectListed::countingTraps);
            case PROVER -> perfectGrid;
            case TREE -> new Mcts(trees, Budget.of(time));
        };
    }
}
