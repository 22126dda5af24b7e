package tictactoe.engine.heuristic;

import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Position;

/** Wins if it can, blocks if it must, and otherwise plays anywhere that does not lose on the spot. */
final class WinBlock implements Engine {
    @Override
    public Shortlist consider(Position position) {
        return Tactics.winOrBlock(position)
                .or(() -> Tactics.avoidLoss(position))
                .orElseGet(() -> Tactics.anyMove(position));
    }
}
