package tictactoe.platform.clock;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Whether our answers reach members. While they do not, nobody's clock may run. All by the machine's clock. */
public final class Answers {
    /** A click that has waited so long may be about to fail, so no clock runs out behind it. */
    private static final Duration SLOW = Duration.ofMillis(500);

    /** The time that it takes a member to see a click fail. */
    private static final Duration TO_NOTICE = Duration.ofSeconds(3);

    private final Clock machine;
    private final Consumer<Duration> takeBack;

    /** Bounded by admission control. */
    private final Map<Long, Instant> awaited = new ConcurrentHashMap<>();

    private volatile Instant mutedUntil = Instant.EPOCH;
    private volatile boolean unreachable;

    /** {@code takeBack} makes a cut of so much of the time just past. */
    Answers(Clock machine, Consumer<Duration> takeBack) {
        this.machine = machine;
        this.takeBack = takeBack;
    }

    public void await(long interaction) {
        awaited.put(interaction, machine.instant());
    }

    public void reached(long interaction) {
        awaited.remove(interaction);
    }

    /** It was turned away, or its answer failed. */
    public void missed(long interaction) {
        Instant now = machine.instant();
        muteUntil(now.plus(TO_NOTICE));
        takeBack.accept(Duration.between(awaited.getOrDefault(interaction, now), now));
        awaited.remove(interaction);
    }

    /** No click can be answered until this moment. */
    public synchronized void muteUntil(Instant end) {
        mutedUntil = end.isAfter(mutedUntil) ? end : mutedUntil;
        takeBack.accept(Duration.ZERO);
    }

    /** A member who has seen one click fail may not try again, so this lasts until Discord is known to answer. */
    public void setUnreachable(boolean now) {
        unreachable = now;
    }

    public boolean isUnreachable() {
        return unreachable;
    }

    boolean getThroughAt(Instant now) {
        return !unreachable && !now.isBefore(mutedUntil);
    }

    /** How much of the time just past may yet turn out to be a cut. */
    Duration inDoubt() {
        return awaited.values().stream()
                .min(Comparator.naturalOrder())
                .map(oldest -> Duration.between(oldest, machine.instant()))
                .filter(wait -> wait.compareTo(SLOW) > 0)
                .orElse(Duration.ZERO);
    }
}
