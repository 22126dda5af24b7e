package tictactoe.engine.solver;

import java.util.HashMap;
import java.util.Map;
import tictactoe.rules.Position;

/** Negamax over every move, sharing no code with the engines. */
public final class PlainSearch {
    private final Map<Position, Integer> scores = new HashMap<>();

    /** For the side to move: 0 for a draw, and further from 0 the sooner the game is won or lost. */
    public int score(Position position) {
        if (position.isOver()) {
            return position.win().isPresent() ? position.ply() - 100 : 0;
        }
        Integer score = scores.get(position);
        if (score == null) {
            score = position.moves().stream()
                    .mapToInt(cell -> -score(position.play(cell)))
                    .max()
                    .orElseThrow();
            scores.put(position, score);
        }
        return score;
    }
}
