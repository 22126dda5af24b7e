package tictactoe.feature.puzzle;

import tictactoe.common.Refusal;

enum PuzzleRefusal implements Refusal.Constant {
    PUZZLE_EXPIRED,
    ALREADY_SHARED
}
