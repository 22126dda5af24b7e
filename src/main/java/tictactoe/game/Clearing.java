package tictactoe.game;

import tictactoe.common.Named;

/** What a finished game did on its player's ladder. One that cleared nothing new, and could not have, has none. */
public enum Clearing implements Named {
    FIRST,
    /** A draw against the top, made before the rung below it was cleared. */
    TOO_EARLY
}
