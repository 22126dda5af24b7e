package tictactoe.engine;

import tictactoe.rules.Named;

/** Why an engine made a move. */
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
    PLAYOUTS("playouts");

    private final String id;

    Reason(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
