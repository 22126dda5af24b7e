package tictactoe.policy;

import java.util.Optional;
import tictactoe.common.Named;
import tictactoe.common.Refusal;

/** A number that moderators can set, and its range. Times are in seconds. */
public enum Limit implements Named {
    GAMES_PER_CHANNEL("games-per-channel", 1, 1000),
    COOLDOWN("cooldown", 0, 86_400),
    MOVE_TIMEOUT("move-timeout", 1, 604_800);

    private final String id;
    private final int min;
    private final int max;

    Limit(String id, int min, int max) {
        this.id = id;
        this.min = min;
        this.max = max;
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }

    public Optional<Refusal> check(long value) {
        return value < min || value > max ? Optional.of(new Refusal.OutOfRange(id, min, max)) : Optional.empty();
    }

    @Override
    public String id() {
        return id;
    }
}
