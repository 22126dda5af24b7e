package tictactoe.engine;

/** The engines that can be asked for by name. */
public enum EngineName implements Mind {
    RANDOM("random"),
    WIN_BLOCK("win-block"),
    OPENING_RULES("opening-rules"),
    CENTRE_CORNER("centre-corner"),
    LINE_COUNT("line-count"),
    MINIMAX("minimax"),
    ALPHA_BETA("alpha-beta"),
    PERFECT("perfect");

    private final String id;

    EngineName(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
