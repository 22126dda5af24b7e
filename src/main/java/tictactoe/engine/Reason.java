package tictactoe.engine;

import tictactoe.common.Named;

/** Why a move was made. */
public enum Reason implements Named {
    RANDOM("random"),
    ONLY_MOVE("only-move"),
    WIN("win"),
    BLOCK("block"),
    CENTRE("centre"),
    CORNER("corner"),
    OPEN_LINES("open-lines"),
    FORCED_WIN("forced-win"),
    TRAP("trap"),
    HOLD("hold"),
    DELAY("delay"),
    LOOK_AHEAD("playouts"),
    QUIET("quiet"),
    SAFE("safe"),

    // No engine gives those from here on: an Explanation reads them off the board.
    WIN_BOARD("win-board"),
    WIN_GAME("win-game"),
    WIN_IN("win-in"),
    NO_SAFE_REPLY("no-safe-reply"),
    FORK("fork"),
    BLOCK_AND_FORK("block-and-fork"),
    STOP_FORK("stop-fork"),
    THREAT("threat"),
    OWN_LINE("own-line");

    private final String id;

    Reason(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
