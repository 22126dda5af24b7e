package tictactoe.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The moves that an engine likes equally. Giving them all lets its odds be worked out exactly.
 *
 * @param value of the position for the side to move, if the engine knows it
 * @param positions how many positions it searched or scored
 * @param scores its own figure for each move that it scored, by cell
 * @param winIn as in a {@link Decision}
 */
public record Shortlist(
        List<Integer> cells,
        Reason reason,
        Optional<Value> value,
        long positions,
        Map<Integer, Integer> scores,
        int winIn) {
    public Shortlist(
            List<Integer> cells, Reason reason, Optional<Value> value, long positions, Map<Integer, Integer> scores) {
        this(cells, reason, value, positions, scores, 0);
    }

    /** A choice made by rule, with no look ahead. */
    public Shortlist(List<Integer> cells, Reason reason) {
        this(cells, reason, Optional.empty(), 0, Map.of());
    }

    public Decision draw(RandomGenerator random) {
        return new Decision(cells.get(random.nextInt(cells.size())), reason, value, positions, winIn);
    }
}
