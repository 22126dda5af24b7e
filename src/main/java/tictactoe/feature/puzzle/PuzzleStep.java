package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a member stands in a puzzle, as their message knows it.
 *
 * @param practice whether it is some past day's, played for nothing
 * @param moves their own, in the present try
 */
record PuzzleStep(LocalDate day, boolean practice, int failed, List<Integer> moves) {
    PuzzleStep then(int cell) {
        return new PuzzleStep(
                day,
                practice,
                failed,
                Stream.concat(moves.stream(), Stream.of(cell)).toList());
    }
}
