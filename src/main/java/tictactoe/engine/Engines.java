package tictactoe.engine;

import tictactoe.rules.Variant;

/** Which engine stands behind each level. */
public final class Engines {
    private final Engine random = new RandomPlay();
    private final Engine winBlock = new WinBlock();
    private final Engine lineCount = new LineCount();
    private final Engine perfect = new PerfectClassic();

    public Engine of(Level level, Variant variant) {
        return switch (level) {
            case EASY -> random;
            case MEDIUM -> winBlock;
            case HARD -> lineCount;
            case UNBEATABLE -> perfect;
        };
    }
}
