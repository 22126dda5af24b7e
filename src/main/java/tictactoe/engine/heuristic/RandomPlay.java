package tictactoe.engine.heuristic;

import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Position;

/** Any legal move. */
final class RandomPlay implements Engine {
    @Override
    public Shortlist consider(Position position) {
        return Tactics.anyMove(position);
    }
}
