package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.common.Named;
import tictactoe.platform.discord.ButtonId;

/**
 * Where a member stands in a day's puzzle, as their message knows it. A button's subject is twice the day, and its turn
 * holds the failed tries and the moves.
 *
 * @param moves their own, in the present try
 */
record PuzzleStep(LocalDate day, int failed, List<Integer> moves) {
    private static final int TRIES_BASE = PuzzleProgress.TRIES + 1;

    /** Empty for an odd subject, which a practice puzzle had. */
    static Optional<PuzzleStep> of(ButtonId id) {
        if (id.subject() % 2 != 0) {
            return Optional.empty();
        }
        return Optional.of(new PuzzleStep(
                LocalDate.ofEpochDay(id.subject() / 2 % Integer.MAX_VALUE),
                id.turn() % TRIES_BASE,
                PuzzleIds.moves(id.turn() / TRIES_BASE)));
    }

    ButtonId id(Named action, int argument) {
        return new ButtonId(action, 2 * day.toEpochDay(), PuzzleIds.packed(moves) * TRIES_BASE + failed, argument);
    }

    PuzzleStep then(int cell) {
        return new PuzzleStep(
                day, failed, Stream.concat(moves.stream(), Stream.of(cell)).toList());
    }
}
