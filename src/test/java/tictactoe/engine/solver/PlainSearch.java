package tictactoe.engine.solver;

import java.util.HashMap;
import java.util.Map;
import tictactoe.rules.Listable;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Negamax over every move, sharing no code with the engines. */
public final class PlainSearch {
    /** No forced win on a board whose games can go round in circles takes longer, as {@code ListedSolutionTest} shows. */
    static final int HORIZON = 18;

    private record Question(Object position, int depth) {}

    private final Map<Question, Integer> scores = new HashMap<>();

    /** For the side to move: 0 for a draw, and further from 0 the sooner the game is won or lost. */
    public int score(Position position) {
        int score = score(position, Math.min(HORIZON, position.movesLeft()));
        return score - Integer.signum(score) * position.ply();
    }

    /** The moves that the winner has yet to make, if there is one. */
    public int winnersMoves(Position position) {
        int plies = 100 - Math.abs(score(position)) - position.ply();
        return (plies + (score(position) > 0 ? 1 : 0)) / 2;
    }

    private int score(Position position, int depth) {
        if (position.isOver() || depth == 0) {
            return position.win()
                    .map(win -> win.winner() == position.turn() ? 100 : -100)
                    .orElse(0);
        }
        Question question =
                new Question(position.variant() == Variant.VANISHING ? ((Listable) position).key() : position, depth);
        Integer score = scores.get(question);
        if (score == null) {
            int best = position.moves().stream()
                    .mapToInt(cell -> -score(position.play(cell), depth - 1))
                    .max()
                    .orElseThrow();
            score = best - Integer.signum(best);
            scores.put(question, score);
        }
        return score;
    }
}
