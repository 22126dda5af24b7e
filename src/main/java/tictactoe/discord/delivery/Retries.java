package tictactoe.discord.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tictactoe.runtime.Clocks;
import tictactoe.service.store.PaintStore.Backlog;

/** When a message that is behind is tried next, and when it is given up. */
record Retries(Clocks clocks) {
    private static final Duration SHORTEST = Duration.ofSeconds(1);
    private static final Duration LONGEST = Duration.ofMinutes(1);
    static final Duration GIVE_UP = Duration.ofDays(1);

    /** The pause grows with the time that it has been failing. */
    void afterFailure(Subject subject, Duration atLeast) {
        Instant now = clocks.now();
        Instant since = subject.backlog().flatMap(Backlog::failingSince).orElse(now);
        Duration failing = Duration.between(since, now);
        Duration pause =
                Collections.max(List.of(atLeast, SHORTEST, Collections.min(List.of(LONGEST, failing.dividedBy(8)))));
        subject.setBacklog(
                failing.compareTo(GIVE_UP) < 0
                        ? Optional.of(new Backlog(now.plus(pause), Optional.of(since)))
                        : Optional.empty());
    }

    /** For a wait that is no failure. */
    void after(Subject subject, Duration pause) {
        subject.setBacklog(Optional.of(
                new Backlog(clocks.now().plus(pause), subject.backlog().flatMap(Backlog::failingSince))));
    }
}
