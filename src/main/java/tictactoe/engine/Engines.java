package tictactoe.engine;

import java.time.Duration;
import tictactoe.engine.heuristic.ByLot;
import tictactoe.engine.heuristic.CentreCorner;
import tictactoe.engine.heuristic.LineCount;
import tictactoe.engine.heuristic.OpeningRules;
import tictactoe.engine.heuristic.RandomPlay;
import tictactoe.engine.heuristic.WinBlock;
import tictactoe.engine.mcts.Mcts;
import tictactoe.engine.mcts.TreePool;
import tictactoe.engine.solver.Lazy;
import tictactoe.engine.solver.Minimax;
import tictactoe.engine.solver.PerfectClassic;
import tictactoe.engine.solver.PerfectGrid;
import tictactoe.engine.solver.ProofTable;
import tictactoe.rules.Variant;

/** Which engine stands behind each name and level, on each board. One instance holds all their memory. */
public final class Engines {
    private static final int HARD_PLAYOUTS = 1000;
    private static final double HARD_LAPSES = 0.5;

    private final Duration thinkTime;
    private final Engine perfectClassic = new PerfectClassic();
    private final Engine perfectGrid = new PerfectGrid(new Lazy<>(ProofTable::new));
    private final TreePool trees = new TreePool();

    /** {@code thinkTime} is what a search that is not exact may spend on a move. */
    public Engines(Duration thinkTime) {
        this.thinkTime = thinkTime;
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

    /** Whether a move is sure to take so little time that it can be made while a click waits. */
    public static boolean isQuick(BotChoice botChoice, Variant variant) {
        if (botChoice == EngineName.MINIMAX || botChoice == EngineName.MCTS) {
            return false;
        }
        if (botChoice == Level.UNBEATABLE || botChoice == EngineName.PERFECT) {
            return variant == Variant.CLASSIC;
        }
        return botChoice != Level.HARD || variant != Variant.ULTIMATE;
    }

    /** Whether a search goes on until its time is up. Any other takes a few milliseconds as a rule. */
    public static boolean usesThinkTime(BotChoice botChoice, Variant variant) {
        return variant == Variant.ULTIMATE && (botChoice == Level.UNBEATABLE || botChoice == EngineName.MCTS);
    }

    private Engine of(Level level, Variant variant, Duration time) {
        return switch (level) {
            case EASY -> new RandomPlay();
            case MEDIUM -> new WinBlock();
            case HARD ->
                switch (variant) {
                    case CLASSIC -> new LineCount();
                    // On 4x4 nothing beats line counting alone.
                    case FOUR, FIVE -> new ByLot(new LineCount(), new WinBlock(), HARD_LAPSES);
                    case ULTIMATE -> new Mcts(trees, time, HARD_PLAYOUTS);
                };
            case UNBEATABLE -> of(variant == Variant.ULTIMATE ? EngineName.MCTS : EngineName.PERFECT, variant, time);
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
            case PERFECT -> variant == Variant.CLASSIC ? perfectClassic : perfectGrid;
            case MCTS -> new Mcts(trees, time, Integer.MAX_VALUE);
        };
    }
}
