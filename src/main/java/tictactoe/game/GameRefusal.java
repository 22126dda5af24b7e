package tictactoe.game;

import tictactoe.common.Refusal;

/** What the rules of a game do not allow. */
public enum GameRefusal implements Refusal.Constant {
    NOT_YOUR_GAME,
    NOT_YOUR_TURN,
    CELL_UNAVAILABLE,
    UNFAIR_OPENING,
    ONLY_AGAINST_BOT,
    NOTHING_TO_UNDO,
    NOT_YOUR_CHALLENGE,
    NOT_THE_SENDER,
    YOURSELF,
    STILL_PLAYING,
    ALREADY_OVER,
    PUT_ASIDE,
    RESUMED,
    REMATCH_ASKED,
    REMATCH_STARTED,
    RIVAL_ERASED,
    UNKNOWN_GAME
}
