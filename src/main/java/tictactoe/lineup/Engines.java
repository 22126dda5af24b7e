package tictactoe.lineup;

import java.time.Duration;
import tictactoe.engine.Engine;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.engine.mcts.TreeSearches;
import tictactoe.engine.solver.Solvers;
import tictactoe.rules.Variant;

/** Makes the engines that each {@link Lineup} names. One instance holds all their memory. */
public final class Engines {
    private static final int HARD_STEPS = 5;
    private static final float HARD_LUCK = 0.2f;
    private static final double HARD_LAPSES = 0.5;

    private final Duration thinkTime;
    private final Solvers solvers;
    private final TreeSearches trees = new TreeSearches();

    /** {@code thinkTime} is what a search that is not exact may spend on a move. */
    public Engines(Duration thinkTime) {
        this(thinkTime, Solvers.forWholeGames());
    }

    private Engines(Duration thinkTime, Solvers solvers) {
        this.thinkTime = thinkTime;
        this.solvers = solvers;
    }

    /** Engines that take little memory, for solved boards late in a game. */
    public static Engines forEndings() {
        return new Engines(Duration.ZERO, Solvers.forEndings());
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
        if (botChoice instanceof Rung rung) {
            return of(rung.level(), variant, time);
        }
        return botChoice instanceof Level level ? of(level, variant, time) : of((EngineName) botChoice, variant, time);
    }

    private Engine of(Level level, Variant variant, Duration time) {
        Lineup lineup = Lineup.of(variant);
        return switch (level) {
            case EASY -> Heuristics.RANDOM;
            case MEDIUM -> Heuristics.WIN_BLOCK;
            case HARD ->
                switch (lineup.hard()) {
                    case TOP_BY_LOT -> Heuristics.lapsing(top(variant, time), HARD_LAPSES);
                    case ATTACKER -> Heuristics.ATTACKER;
                    case LINE_COUNT_BY_LOT -> Heuristics.lapsing(Heuristics.LINE_COUNT, HARD_LAPSES);
                    case SHORT_TREE_SEARCH -> trees.limited(time, HARD_STEPS, HARD_LUCK);
                };
            case UNBEATABLE -> top(variant, time);
        };
    }

    private Engine of(EngineName name, Variant variant, Duration time) {
        return switch (name) {
            case RANDOM -> Heuristics.RANDOM;
            case WIN_BLOCK -> Heuristics.WIN_BLOCK;
            case OPENING_RULES -> Heuristics.OPENING_RULES;
            case CENTRE_CORNER -> Heuristics.CENTRE_CORNER;
            case LINE_COUNT -> Heuristics.LINE_COUNT;
            case MINIMAX -> Solvers.MINIMAX;
            case ALPHA_BETA -> Solvers.ALPHA_BETA;
            case PERFECT, MCTS -> top(variant, time);
        };
    }

    private Engine top(Variant variant, Duration time) {
        return switch (Lineup.of(variant).top()) {
            case LISTED_WITH_ODDS -> solvers.weighingTraps(variant);
            case LISTED -> solvers.countingTraps(variant);
            case PROVER -> solvers.prover();
            case TREE -> trees.strongest(time);
        };
    }
}
