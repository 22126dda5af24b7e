package tictactoe.rules;

import java.util.List;
import java.util.Optional;

/** A board and the side to move. Cells are numbered from 0. */
public sealed interface Position permits GridPosition, UltimatePosition {
    Variant variant();

    /** The number of moves made so far. */
    int ply();

    /** The legal moves in rising order; none once the game is over. */
    List<Integer> moves();

    /** Whether a move is legal. Any number may be asked about. */
    boolean allows(int cell);

    /** The position after a move, which must be {@linkplain #allows allowed}. */
    Position play(int cell);

    Optional<Mark> markAt(int cell);

    /** The legal moves whose cell would complete a line for this side, whoever is to move. */
    List<Integer> completing(Mark mark);

    Optional<Outcome> outcome();

    default Mark turn() {
        return Mark.atPly(ply());
    }

    default boolean isOver() {
        return outcome().isPresent();
    }

    default Optional<Outcome.Win> win() {
        return outcome().filter(Outcome.Win.class::isInstance).map(Outcome.Win.class::cast);
    }
}
