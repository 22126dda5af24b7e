package tictactoe.policy;

import java.util.Optional;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.platform.discord.BasicRefusal;

/** A number that moderators can set, and its range. Times are in seconds. */
public enum Limit implements Named {
    GAMES_PER_CHANNEL(1, 1000),
    COOLDOWN(0, 86_400),
    /** With 0 the host's applies again, which caps no clock. */
    MOVE_TIMEOUT(0, 604_800);

    private final int min;
    private final int max;

    Limit(int min, int max) {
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
        return value < min || value > max ? Optional.of(new BasicRefusal.OutOfRange(id(), min, max)) : Optional.empty();
    }
}
