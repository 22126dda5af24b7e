package tictactoe.feature.tournament;

import java.util.Optional;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.rules.Mark;

/**
 * A game that was played out or forfeited.
 *
 * @param side as in {@link Ending}
 */
record Encounter(long x, long o, Ending.Cause cause, Mark side, int moves) {
    /** Empty for one that is live, or was called off. */
    static Optional<Encounter> of(Game game) {
        return game.ending()
                .filter(ending -> ending.counts() || ending.cause().isEarlyLeave())
                .map(ending -> new Encounter(
                        game.seats().memberAt(Mark.X).orElse(0L),
                        game.seats().memberAt(Mark.O).orElse(0L),
                        ending.cause(),
                        ending.side(),
                        game.history().length()));
    }

    long at(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    boolean hasMoveBy(Mark mark) {
        return moves > (mark == Mark.X ? 0 : 1);
    }
}
