package tictactoe.lineup;

import java.util.EnumSet;
import java.util.Set;
import tictactoe.rules.Variant;

/**
 * The engines of one board. Easy is {@code random} and medium {@code win-block} on all of them.
 *
 * @param top the search behind the top level
 * @param topTitle what that level may honestly be called there
 * @param others the further engines that can be asked for by name
 */
public record Lineup(Hard hard, Search top, String topTitle, Set<EngineName> others) {
    /** By lot means that half of its moves are those of {@code win-block}. */
    enum Hard {
        TOP_BY_LOT,
        LINE_COUNT_BY_LOT,
        ATTACKER,
        SHORT_TREE_SEARCH
    }

    enum Search {
        /** From a list of all positions, with the traps that most often work. */
        LISTED_WITH_ODDS,
        LISTED,
        PROVER,
        TREE
    }

    public static Lineup of(Variant variant) {
        return switch (variant) {
            case CLASSIC ->
                new Lineup(
                        Hard.TOP_BY_LOT,
                        Search.LISTED_WITH_ODDS,
                        "unbeatable",
                        EnumSet.range(EngineName.OPENING_RULES, EngineName.ALPHA_BETA));
            case FOUR -> new Lineup(Hard.ATTACKER, Search.PROVER, "unbeatable", EnumSet.of(EngineName.LINE_COUNT));
            case FIVE ->
                new Lineup(Hard.LINE_COUNT_BY_LOT, Search.PROVER, "unbeatable", EnumSet.of(EngineName.LINE_COUNT));
            case ULTIMATE -> new Lineup(Hard.SHORT_TREE_SEARCH, Search.TREE, "strongest", Set.of());
            case VANISHING -> new Lineup(Hard.TOP_BY_LOT, Search.LISTED, "perfect", Set.of());
            case MISERE -> new Lineup(Hard.TOP_BY_LOT, Search.LISTED, "unbeatable", Set.of());
        };
    }

    public boolean isSolved() {
        return top != Search.TREE;
    }

    boolean has(EngineName engine) {
        return engine == EngineName.RANDOM
                || engine == EngineName.WIN_BLOCK
                || engine == topEngine()
                || others.contains(engine);
    }

    /** Whether a move is sure to take so little time that it can be made while a click waits. */
    public boolean isQuick(BotChoice choice) {
        if (isTop(choice)) {
            return top != Search.PROVER && top != Search.TREE;
        }
        return choice != EngineName.MINIMAX && !(choice == Level.HARD && hard == Hard.SHORT_TREE_SEARCH);
    }

    /** Whether a search goes on until its time is up. Any other takes a few milliseconds as a rule. */
    public boolean usesThinkTime(BotChoice choice) {
        return isTop(choice) && !isSolved();
    }

    EngineName topEngine() {
        return isSolved() ? EngineName.PERFECT : EngineName.MCTS;
    }

    private boolean isTop(BotChoice choice) {
        return choice == Level.UNBEATABLE || (choice instanceof Rung rung && rung.isTop()) || choice == topEngine();
    }
}
