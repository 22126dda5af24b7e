package tictactoe.engine.solver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Tactics;
import tictactoe.rules.Position;

/**
 * The textbook search of 3x3, as negamax, with or without alpha-beta pruning. A win scores 10 less the moves to it,
 * and the first best cell in reading order is played. It remembers nothing, so its counts are the true cost.
 */
final class Minimax implements Engine {
    private static final int WIN = 10;

    private final boolean prunes;

    private Minimax(boolean prunes) {
        this.prunes = prunes;
    }

    static Minimax full() {
        return new Minimax(false);
    }

    static Minimax alphaBeta() {
        return new Minimax(true);
    }

    @Override
    public Shortlist consider(Position position) {
        Search search = new Search();
        Map<Integer, Integer> scores = new HashMap<>();
        int best = -WIN;
        List<Integer> choice = List.of();
        for (int cell : position.moves()) {
            int score = -search.score(position.play(cell), 1, -WIN, -best);
            // A pruned move that does not beat the best has only a bound, which is no score to show.
            if (!prunes || score > best) {
                scores.put(cell, score);
            }
            if (score > best) {
                best = score;
                choice = List.of(cell);
            }
        }
        Value.Exact value = Value.Exact.ofScore(best);
        Reason reason = Tactics.solvedReason(position, choice, value, false);
        return new Shortlist(
                choice,
                reason,
                Optional.of(value),
                search.positions,
                Map.copyOf(scores),
                best > 0 ? (WIN + 1 - best) / 2 : 0);
    }

    private final class Search {
        private long positions = 1;

        int score(Position position, int depth, int alpha, int beta) {
            positions++;
            List<Integer> moves = position.moves();
            if (moves.isEmpty()) {
                return position.win().isPresent() ? depth - WIN : 0;
            }
            int best = -WIN;
            for (int cell : moves) {
                best = Math.max(best, -score(position.play(cell), depth + 1, -beta, -Math.max(alpha, best)));
                if (prunes && best >= beta) {
                    break;
                }
            }
            return best;
        }
    }
}
