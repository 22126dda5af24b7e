package tictactoe.engine.heuristic;

import java.util.stream.IntStream;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.rules.GridPosition;
import tictactoe.rules.Position;

/** Wins, blocks, forks, or else builds its own lines. It keeps away from what the opponent builds, so it can be forked. */
final class Attacker implements Engine {
    @Override
    public Shortlist consider(Position position) {
        return Tactics.winOrBlock(position)
                .or(() -> Tactics.ifAny(position.forks(position.turn()), Reason.QUIET))
                .orElseGet(() -> new Shortlist(
                        Tactics.best(position.moves(), cell -> promise((GridPosition) position, cell)), Reason.QUIET));
    }

    /** A third mark on a line only draws the block, so lines are kept at two until a fork comes. */
    private static long promise(GridPosition position, int cell) {
        int own = position.marksOf(position.turn());
        int others = position.marksOf(position.turn().opponent());
        return IntStream.of(position.grid().lines())
                .filter(line -> (line & 1 << cell) != 0 && ((line & others) == 0 || (line & own) == 0))
                .map(line -> (line & others) != 0
                        ? -1
                        : switch (Integer.bitCount(line & own)) {
                            case 0 -> 1;
                            case 1 -> 3;
                            default -> -1;
                        })
                .sum();
    }
}
