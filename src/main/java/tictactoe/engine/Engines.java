package tictactoe.engine;

import java.time.Duration;
import tictactoe.rules.Variant;

/** Which engine stands behind each name and level, on each board. One instance holds all their memory. */
public final class Engines {
    private static final int HARD_PLAYOUTS = 1000;
    private static final double HARD_LAPSES = 0.5;

    private final Duration thinkTime;
    private final Engine perfectClassic = new PerfectClassic();
    private final Engine perfectGrid = new PerfectGrid(new Lazy<>(ProofTable::new));
    private final Forest forest = new Forest();

    /** {@code thinkTime} is what a search that is not exact may spend on a move. */
    public Engines(Duration thinkTime) {
        this.thinkTime = thinkTime;
    }

    public Engine of(Mind mind, Variant variant) {
        return of(mind, variant, 1);
    }

    /**
     * An engine that {@linkplain Mind#plays plays} this board.
     *
     * @param effort the share of the think time that it may use; an exact search takes what it needs
     */
    public Engine of(Mind mind, Variant variant, double effort) {
        if (!mind.plays(variant)) {
            throw new IllegalArgumentException(mind.id() + " does not play " + variant.id());
        }
        Duration time = Duration.ofNanos((long) (thinkTime.toNanos() * effort));
        return mind instanceof Level level ? of(level, variant, time) : of((EngineName) mind, variant, time);
    }

    /** Whether a move is sure to take so little time that it can be made while a click waits. */
    public boolean isQuick(Mind mind, Variant variant) {
        if (mind == EngineName.MINIMAX || mind == EngineName.MCTS) {
            return false;
        }
        if (mind == Level.UNBEATABLE || mind == EngineName.PERFECT) {
            return variant == Variant.CLASSIC;
        }
        return mind != Level.HARD || variant != Variant.ULTIMATE;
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
                    case ULTIMATE -> new Mcts(forest, time, HARD_PLAYOUTS);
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
            case MCTS -> new Mcts(forest, time, Integer.MAX_VALUE);
        };
    }
}
