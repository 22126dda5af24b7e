package tictactoe.engine;

import tictactoe.rules.Variant;

/** Which engine stands behind each name and level, on each board. */
public final class Engines {
    private final Engine perfect = new PerfectClassic();

    public Engine of(Mind mind, Variant variant) {
        return switch (nameOf(mind)) {
            case RANDOM -> new RandomPlay();
            case WIN_BLOCK -> new WinBlock();
            case OPENING_RULES -> new OpeningRules();
            case CENTRE_CORNER -> new CentreCorner();
            case LINE_COUNT -> new LineCount();
            case MINIMAX -> Minimax.full();
            case ALPHA_BETA -> Minimax.alphaBeta();
            case PERFECT -> perfect;
        };
    }

    /** Whether a move is sure to take so little time that it can be made while a click waits. */
    public boolean isQuick(Mind mind, Variant variant) {
        return mind != EngineName.MINIMAX;
    }

    private static EngineName nameOf(Mind mind) {
        if (mind instanceof EngineName name) {
            return name;
        }
        return switch ((Level) mind) {
            case EASY -> EngineName.RANDOM;
            case MEDIUM -> EngineName.WIN_BLOCK;
            case HARD -> EngineName.LINE_COUNT;
            case UNBEATABLE -> EngineName.PERFECT;
        };
    }
}
