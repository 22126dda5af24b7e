package tictactoe.lineup;

import tictactoe.rules.Variant;

/** The engines that can be asked for by name. */
public enum EngineName implements BotChoice {
    RANDOM,
    WIN_BLOCK,
    OPENING_RULES,
    CENTRE_CORNER,
    LINE_COUNT,
    MINIMAX,
    ALPHA_BETA,
    PERFECT,
    MCTS;

    @Override
    public boolean plays(Variant variant) {
        return Lineup.of(variant).has(this);
    }
}
