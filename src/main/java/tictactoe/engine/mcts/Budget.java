package tictactoe.engine.mcts;

import java.time.Duration;

/**
 * What a search may spend, and how much it leaves to chance.
 *
 * @param fewestSteps taken even once the time is up
 * @param steps the most, and at least one
 * @param luck the width of a random share that each move gets on top of its own, so that no two games are alike
 */
record Budget(Duration time, int fewestSteps, int steps, float luck) {
    Budget(Duration time, int steps, float luck) {
        this(time, 0, steps, luck);
    }

    /** As strong as the time allows. */
    static Budget of(Duration time) {
        return new Budget(time, Integer.MAX_VALUE, 0.01f);
    }

    Budget atLeast(int fewest) {
        return new Budget(time, fewest, steps, luck);
    }

    /** A search that is held to some steps starts afresh, or a hint just before it would lend it strength. */
    boolean keepsTree() {
        return steps == Integer.MAX_VALUE;
    }
}
