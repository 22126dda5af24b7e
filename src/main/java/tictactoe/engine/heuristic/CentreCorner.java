package tictactoe.engine.heuristic;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Position;

/** On 3x3: wins, blocks, takes the centre, takes a corner, or else plays anywhere. */
final class CentreCorner implements Engine {
    static final int CENTRE = 4;
    private static final List<Integer> CORNERS = List.of(0, 2, 6, 8);

    @Override
    public Shortlist consider(Position position) {
        return Tactics.winOrBlock(position)
                .or(() -> free(position, List.of(CENTRE), Reason.CENTRE))
                .or(() -> corner(position))
                .orElseGet(() -> Tactics.anyMove(position));
    }

    static Optional<Shortlist> corner(Position position) {
        return free(position, CORNERS, Reason.CORNER);
    }

    private static Optional<Shortlist> free(Position position, List<Integer> cells, Reason reason) {
        return Tactics.ifAny(cells.stream().filter(position::allows).toList(), reason);
    }
}
