package tictactoe.engine.heuristic;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Position;

/** Wins, blocks, or else strengthens its own open lines and spoils the opponent's. It never sees a fork coming. */
final class LineCount implements Engine {
    @Override
    public Shortlist consider(Position position) {
        List<Integer> moves = position.moves();
        IntUnaryOperator merit = Taste.OPEN_LINES.in(position);
        Map<Integer, Integer> scores =
                moves.stream().collect(Collectors.toMap(cell -> cell, cell -> 1 + merit.applyAsInt(cell)));
        Shortlist choice = Tactics.winOrBlock(position)
                .orElseGet(() -> new Shortlist(
                        Tactics.best(moves, cell -> scores.getOrDefault(cell, 0)),
                        moves.size() == 1 ? Reason.ONLY_MOVE : Reason.OPEN_LINES));
        return new Shortlist(choice.cells(), choice.reason(), Optional.empty(), moves.size(), scores);
    }
}
