package tictactoe.feature.coach;

import java.util.List;
import tictactoe.common.Venue;
import tictactoe.engine.TimedMove;
import tictactoe.lineup.EngineName;
import tictactoe.rules.History;
import tictactoe.rules.Variant;

/**
 * A finished game between two engines.
 *
 * @param host the member who asked for it, and who alone steps through it
 */
record Exhibition(long id, Venue venue, long host, Variant variant, EngineName x, EngineName o, List<TimedMove> moves) {

    History history() {
        return History.of(
                variant, moves.stream().map(move -> move.decision().cell()).toList());
    }
}
