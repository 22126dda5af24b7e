package tictactoe.feature.puzzle;

import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/**
 * A position in which exactly one move wins.
 *
 * @param winIn the moves that the side to move needs, the first included
 */
public record Puzzle(History start, int winIn, int solution) {
    public Mark side() {
        return start.position().turn();
    }

    public Variant variant() {
        return start.variant();
    }

    /** With so few free cells, further tries would find the move by luck. */
    boolean countsAtFirstTryOnly() {
        return start.position().layout().cells() <= 9;
    }
}
