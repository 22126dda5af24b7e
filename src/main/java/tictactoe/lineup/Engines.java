package tictactoe.lineup;

import java.time.Duration;
import tictactoe.engine.Engine;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.engine.mcts.TreeSearches;
import tictactoe.engine.rival.Rival;
import tictactoe.engine.solver.Solvers;
import tictactoe.rules.Variant;

/** Makes the engines that each {@link Lineup} names.  One instance holds the memory of their searches. */
public final class Engines {
    /** However little time load leaves it, the top searches this many times as long as the rung below. */
    private static final int TOP_LEAD = 2;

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

    /** Solves the boards whose top rung answers within the click, so that no first move has to wait for that. */
    public void prepare() {
        for (Variant variant : Variant.values()) {
            if (Lineup.of(variant).isQuick(Level.UNBEATABLE)) {
                var unused = of(Level.UNBEATABLE, variant).consider(variant.start());
            }
        }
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
        if (botChoice instanceof EngineName name) {
            return of(name, variant, time);
        }
        Rung rung = botChoice instanceof Level level ? Rung.of(level, variant) : (Rung) botChoice;
        return rung.isTop() ? top(variant, time) : rival(Lineup.of(variant).ladder(), rung.number());
    }

    private Engine rival(Ladder ladder, int number) {
        return new Rival(ladder.taste().map(solvers::lookAhead).orElseGet(trees::sight), ladder.strength(number));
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
        Lineup lineup = Lineup.of(variant);
        return switch (lineup.top()) {
            case LISTED_WITH_ODDS -> Solvers.weighingTraps(variant);
            case LISTED -> Solvers.countingTraps(variant);
            case PROVER -> solvers.prover();
            case TREE -> trees.strongest(time, TOP_LEAD * lineup.ladder().longestReach());
        };
    }
}
