package tictactoe.game;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.common.Named;

/** A time for each move that members can choose. */
public enum MoveClock implements Named {
    HALF_MINUTE("30s", 30),
    MINUTE("1m", 60),
    FIVE_MINUTES("5m", 300),
    HOUR("1h", 3600),
    DAY("1d", 86_400);

    private final String id;
    private final int seconds;

    MoveClock(String id, int seconds) {
        this.id = id;
        this.seconds = seconds;
    }

    public static Optional<MoveClock> ofSeconds(int seconds) {
        return Stream.of(values()).filter(clock -> clock.seconds == seconds).findFirst();
    }

    public int seconds() {
        return seconds;
    }

    public Duration length() {
        return Duration.ofSeconds(seconds);
    }

    @Override
    public String id() {
        return id;
    }
}
