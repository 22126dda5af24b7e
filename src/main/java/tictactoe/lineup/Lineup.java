package tictactoe.lineup;

import java.util.EnumSet;
import java.util.Set;
import tictactoe.rules.Variant;

/**
 * The engines of one board.
 *
 * @param top the search behind the top rung
 * @param topTitle what that rung may honestly be called there
 * @param others the further engines that can be asked for by name
 */
public record Lineup(Ladder ladder, Search top, String topTitle, Set<EngineName> others) {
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
                        Ladder.CLASSIC,
                        Search.LISTED_WITH_ODDS,
                        "unbeatable",
                        EnumSet.range(EngineName.OPENING_RULES, EngineName.ALPHA_BETA));
            case FOUR -> new Lineup(Ladder.FOUR, Search.PROVER, "unbeatable", EnumSet.of(EngineName.LINE_COUNT));
            case FIVE -> new Lineup(Ladder.FIVE, Search.PROVER, "unbeatable", EnumSet.of(EngineName.LINE_COUNT));
            case ULTIMATE -> new Lineup(Ladder.ULTIMATE, Search.TREE, "strongest", Set.of());
            case VANISHING -> new Lineup(Ladder.VANISHING, Search.LISTED, "perfect", Set.of());
            case MISERE -> new Lineup(Ladder.MISERE, Search.LISTED, "unbeatable", Set.of());
        };
    }

    /** Perfect play is not enough for this: on some boards it loses to a forced win. */
    public boolean isUnbeatable() {
        return topTitle.equals(Level.UNBEATABLE.id());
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
        return choice != EngineName.MINIMAX;
    }

    /** Whether a search goes on until its time is up. Any other takes a few milliseconds as a rule. */
    public boolean usesThinkTime(BotChoice choice) {
        return isTop(choice) && !isSolved();
    }

    EngineName topEngine() {
        return isSolved() ? EngineName.PERFECT : EngineName.MCTS;
    }

    public boolean isTop(BotChoice choice) {
        return choice == Level.UNBEATABLE || (choice instanceof Rung rung && rung.isTop()) || choice == topEngine();
    }
}
