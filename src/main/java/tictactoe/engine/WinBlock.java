package tictactoe.engine;

import tictactoe.rules.Position;

/** Wins if it can, blocks if it must, and otherwise plays anywhere. */
final class WinBlock implements Engine {
    @Override
    public Shortlist consider(Position position) {
        return Tactics.winOrBlock(position).orElseGet(() -> Tactics.anyMove(position));
    }
}
