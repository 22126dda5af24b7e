package tictactoe.game;

import java.util.random.RandomGenerator;
import tictactoe.common.Named;
import tictactoe.rules.Mark;

/** Who moves first, as the one who starts a game puts it. */
public enum First implements Named {
    ME,
    OPPONENT,
    RANDOM;

    public Mark starterMark(RandomGenerator random) {
        return switch (this) {
            case ME -> Mark.X;
            case OPPONENT -> Mark.O;
            case RANDOM -> random.nextBoolean() ? Mark.X : Mark.O;
        };
    }
}
