package tictactoe.lineup;

import tictactoe.rules.Variant;

/** The engines that can be asked for by name. */
public enum EngineName implements BotChoice {
    RANDOM("random"),
    WIN_BLOCK("win-block"),
    OPENING_RULES("opening-rules"),
    CENTRE_CORNER("centre-corner"),
    LINE_COUNT("line-count"),
    MINIMAX("minimax"),
    ALPHA_BETA("alpha-beta"),
    PERFECT("perfect"),
    MCTS("mcts");

    private final String id;

    EngineName(String id) {
        this.id = id;
    }

    @Override
    public boolean plays(Variant variant) {
        return Lineup.of(variant).has(this);
    }

    @Override
    public String id() {
        return id;
    }
}
