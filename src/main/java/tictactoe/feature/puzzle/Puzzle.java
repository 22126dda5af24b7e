package tictactoe.feature.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.engine.Engine;
import tictactoe.engine.Value;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/**
 * A position in which exactly one move wins.
 *
 * @param winIn the moves that the side to move needs, the first included
 */
public record Puzzle(History start, int winIn, int solution) {
    /** The puzzle that a game ends in, if it is a win of this length, and neither side threatens a line. */
    static Optional<Puzzle> in(History game, int winIn, Engine exact) {
        Position position = game.position();
        if (position.isOver()
                || Stream.of(Mark.values())
                        .anyMatch(mark -> !position.completing(mark).isEmpty())
                || exact.value(position).orElseThrow() != Value.Exact.WIN) {
            return Optional.empty();
        }
        List<Integer> winning = position.moves().stream()
                .filter(cell -> exact.value(position.play(cell)).orElseThrow() == Value.Exact.LOSS)
                .limit(2)
                .toList();
        return winning.size() == 1 && exact.consider(position).winIn() == winIn
                ? Optional.of(new Puzzle(game, winIn, winning.get(0)))
                : Optional.empty();
    }

    public Mark side() {
        return start.position().turn();
    }

    public Variant variant() {
        return start.variant();
    }
}
