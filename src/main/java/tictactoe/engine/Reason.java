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
    /** Only in games that an earlier release stored. */
    QUIET,
    SAFE,
    /** It looked right to a lower rung, which claims no more than that. Said only of a move with nothing to see. */
    NATURAL,

    // No engine gives those from here on, so they are never stored: an Explanation reads them off the board.
    WIN_IN,
    FORK,
    BLOCK_AND_FORK,
    BLOCK_AND_THREAT,
    STOP_FORK,
    THREAT,
    FORK_AHEAD,
    TAKE_CENTRE,
    MIDDLE,
    START,
    BUILD,
    BUILD_TWO,
    SPOIL,
    SPOIL_TWO,
    BUILD_AND_SPOIL,
    EXPOSED,

    // Vanishing.
    UNBLOCKABLE,
    UNCOVERED,
    FADING_THREAT,

    // Misère.
    OWN_LINE,
    NO_SAFE_REPLY,
    SLIP,
    ONLY_SAFE,
    MIRROR,
    MIRROR_AHEAD,
    EDGE,
    FIRST_MARK,
    LEAVE,
    APART,
    KEEP_OFF,

    // Ultimate: what a move does to its board.
    WIN_GAME,
    WIN_BOARD,
    WIN_BOARD_ONE_TO_GO,
    WIN_BOARD_MANY_WAYS,
    WIN_NEEDED_BOARD,
    SAVE_BOARD,
    SAVE_GAME,
    THREAT_BOARD,
    THREAT_GAME,
    SHUT_OUT,
    BOARD_CENTRE,
    BOARD_CORNER,
    BOARD_START,

    // Ultimate: where it sends the opponent.
    SEND_EMPTY,
    SEND_UNMARKED,
    SEND_SHUT_OUT,
    SEND_SAFE,
    SEND_TO_BLOCK,
    SEND_USELESS,
    SEND_GIFT,
    SEND_TO_WIN,
    SEND_BEATEN,
    FREE_SAFE,
    FREE_GIFT,
    FREE_TO_WIN,
    FREE_BEATEN;

    @Override
    public String id() {
        return this == LOOK_AHEAD ? "playouts" : Named.super.id();
    }
}
