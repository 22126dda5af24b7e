package tictactoe.engine.heuristic;

import tictactoe.engine.Engine;

/** The engines that play by rules of thumb. They search nothing and remember nothing. */
public final class Heuristics {
    public static final Engine RANDOM = Tactics::anyMove;
    public static final Engine WIN_BLOCK = new WinBlock();
    public static final Engine OPENING_RULES = new OpeningRules();
    public static final Engine CENTRE_CORNER = new CentreCorner();
    public static final Engine LINE_COUNT = new LineCount();

    private Heuristics() {}
}
