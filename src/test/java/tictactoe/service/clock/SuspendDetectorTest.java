package tictactoe.service.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.standin.ManualClock;

class SuspendDetectorTest {
    private final ManualClock clock = new ManualClock();
    private final Instant start = clock.instant();
    private final SuspendDetector suspends = new SuspendDetector(clock, clock);
    private final Uptime uptime = new Uptime(clock, 1, () -> Optional.of(start), suspends);

    @BeforeEach
    void connect() {
        uptime.shardUp(0);
    }

    @Test
    void aProcessThatKeepsRunningHasBeenReachableAllAlong() {
        runFor(60);

        assertThat(uptime.reachableSince(0)).isEqualTo(start);
    }

    @Test
    void aProcessThatStoodStillIsReachableOnlyFromWhenItWoke() {
        clock.advance(Duration.ofHours(1));
        var woke = clock.instant();
        assertThat(uptime.reachableSince(0)).as("before its first beat").isEqualTo(woke);

        runFor(60);

        assertThat(uptime.reachableSince(0)).isEqualTo(woke);
    }

    private void runFor(int seconds) {
        for (int second = 0; second < seconds; second++) {
            suspends.beat();
            clock.advance(Duration.ofSeconds(1));
        }
    }
}
