package tictactoe.feature.puzzle;

import tictactoe.common.Named;

enum PuzzleAction implements Named {
    DAILY_PUZZLE,
    SOLVE,
    /** {@link PuzzleView} says what the numbers of these four mean. */
    PUZZLE_CELL,
    TRY_AGAIN,
    ANOTHER,
    SHARE_PUZZLE
}
