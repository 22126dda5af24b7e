package tictactoe.game;

import java.util.Optional;
import tictactoe.rules.Mark;

/** The score of a run of games, by the sides that the players hold in the present one. */
public record Series(int x, int draws, int o) {
    public static final Series NEW = new Series(0, 0, 0);

    public Series plus(Optional<Mark> winner) {
        return winner.map(mark -> mark == Mark.X ? new Series(x + 1, draws, o) : new Series(x, draws, o + 1))
                .orElse(new Series(x, draws + 1, o));
    }

    Series swapped() {
        return new Series(o, draws, x);
    }
}
