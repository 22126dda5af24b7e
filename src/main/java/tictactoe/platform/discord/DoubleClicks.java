package tictactoe.platform.discord;

import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import tictactoe.platform.runtime.Caches;

/** The clicks of the last moments that made a public message. */
final class DoubleClicks {
    private static final Duration APART = Duration.ofSeconds(3);

    private record Press(long member, Input.Click click) {}

    private final Map<Press, Boolean> recent;

    DoubleClicks(Clock clock) {
        recent = Caches.expiring(10_000, APART, clock);
    }

    /** Takes note of the click, unless it repeats one. */
    boolean isRepeat(long member, Input.Click click) {
        return recent.putIfAbsent(new Press(member, click), true) != null;
    }

    /** For a click that made no message after all. */
    void forget(long member, Input.Click click) {
        recent.remove(new Press(member, click));
    }
}
