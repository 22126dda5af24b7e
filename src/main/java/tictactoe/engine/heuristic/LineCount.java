package tictactoe.engine.heuristic;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.rules.GridPosition;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** Wins, blocks, or else strengthens its own open lines and spoils the opponent's. It never sees a fork coming. */
final class LineCount implements Engine {
    @Override
    public Shortlist consider(Position position) {
        List<Integer> moves = position.moves();
        Map<Integer, Integer> scores =
                moves.stream().collect(Collectors.toMap(cell -> cell, cell -> score((GridPosition) position, cell)));
        Shortlist choice = Tactics.winOrBlock(position)
                .orElseGet(() -> new Shortlist(
                        Tactics.best(moves, cell -> scores.getOrDefault(cell, 0)),
                        moves.size() == 1 ? Reason.ONLY_MOVE : Reason.OPEN_LINES));
        return new Shortlist(choice.cells(), choice.reason(), Optional.empty(), moves.size(), scores);
    }

    private static int score(GridPosition position, int cell) {
        GridPosition after = position.play(cell);
        return 1 + marksOnOpenLines(after, position.turn()) - marksOnOpenLines(after, after.turn());
    }

    private static int marksOnOpenLines(GridPosition position, Mark mark) {
        int count = 0;
        for (int line : position.grid().lines()) {
            if ((line & position.marksOf(mark.opponent())) == 0) {
                count += Integer.bitCount(line & position.marksOf(mark));
            }
        }
        return count;
    }
}
