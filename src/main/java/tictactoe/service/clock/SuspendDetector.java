package tictactoe.service.clock;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Notices that the process stood still, as on a sleeping laptop or a paused container, long before JDA would. */
public final class SuspendDetector {
    /** As long as Discord waits for an answer. */
    private static final Duration GAP = Duration.ofSeconds(3);

    private final Clock clock;
    private final Clock machine;
    private volatile Instant lastBeat;
    private volatile Instant woke;

    /** Gaps are measured on the {@code machine}'s clock, since the games' {@code clock} may be made to jump. */
    public SuspendDetector(Clock clock, Clock machine) {
        this.clock = clock;
        this.machine = machine;
        this.lastBeat = machine.instant();
        this.woke = clock.instant();
    }

    /** To be called more than once a second. */
    public void beat() {
        woke = awakeSince();
        lastBeat = machine.instant();
    }

    /** After a gap this is the present moment, even for a caller that runs before the next beat. */
    Instant awakeSince() {
        return machine.instant().isAfter(lastBeat.plus(GAP)) ? clock.instant() : woke;
    }
}
