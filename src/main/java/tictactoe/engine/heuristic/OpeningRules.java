package tictactoe.engine.heuristic;

import java.util.Optional;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Position;

/** On 3x3: opens with the centre or a corner, follows its centre with a corner, and then only wins and blocks. */
final class OpeningRules implements Engine {
    private final Engine firstMove = new CentreCorner();

    @Override
    public Shortlist consider(Position position) {
        int ownMoves = position.ply() / 2;
        if (ownMoves == 0) {
            return firstMove.consider(position);
        }
        boolean holdsCentre = position.markAt(CentreCorner.CENTRE).equals(Optional.of(position.turn()));
        return Tactics.winOrBlock(position)
                .or(() -> ownMoves == 1 && holdsCentre ? CentreCorner.corner(position) : Optional.empty())
                .orElseGet(() -> Tactics.anyMove(position));
    }
}
