package tictactoe.engine;

import tictactoe.common.Named;

/** Why a move was made. */
public enum Reason implements Named {
    RANDOM,
    ONLY_MOVE,
    WIN,
    BLOCK,
    CENTRE,
    CORNER,
    OPEN_LINES,
    FORCED_WIN,
    TRAP,
    HOLD,
    DELAY,
    LOOK_AHEAD,
    QUIET,
    SAFE,
    /** It looked right to a lower rung, which claims no more than that. */
    NATURAL,
    // No engine gives those from here on: an Explanation reads them off the board.
    WIN_BOARD,
    WIN_GAME,
    WIN_IN,
    NO_SAFE_REPLY,
    FORK,
    BLOCK_AND_FORK,
    STOP_FORK,
    THREAT,
    OWN_LINE;

    @Override
    public String id() {
        return this == LOOK_AHEAD ? "playouts" : Named.super.id();
    }
}
