package tictactoe.rules;

import java.util.List;

/** How the board itself ends a game. */
public sealed interface Outcome {
    /** A completed line, as cells in rising order; on Ultimate, as boards. */
    record Win(Mark winner, List<Integer> line) implements Outcome {}

    record Draw() implements Outcome {}
}
