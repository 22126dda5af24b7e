package tictactoe.feature.ladder;

import java.util.Optional;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Seat;
import tictactoe.lineup.Lineup;
import tictactoe.lineup.Rung;

/**
 * A result that is good enough to clear a rung.
 *
 * @param needs a rung that must have been cleared before
 */
record Feat(Rung rung, Optional<Rung> needs, boolean assisted) {
    /** A win against the lowest rung that moved, or a draw where no more is to be had. */
    static Optional<Feat> in(Game game) {
        Seat.Bot bot = game.seats().bot().orElse(null);
        if (bot == null || bot.easiest().isEmpty()) {
            return Optional.empty();
        }
        Rung rung = bot.easiest().get();
        if (game.botHasLost()) {
            return Optional.of(new Feat(rung, Optional.empty(), bot.assisted()));
        }
        boolean drawn =
                game.ending().filter(end -> end.cause() == Ending.Cause.DRAW).isPresent();
        return drawn && rung.isTop() && Lineup.of(rung.variant()).isUnbeatable()
                ? Optional.of(new Feat(rung, rung.step(-1), bot.assisted()))
                : Optional.empty();
    }
}
