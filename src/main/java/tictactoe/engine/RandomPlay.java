package tictactoe.engine;

import tictactoe.rules.Position;

/** Any legal move. */
final class RandomPlay implements Engine {
    @Override
    public Shortlist consider(Position position) {
        return Tactics.anyMove(position);
    }
}
