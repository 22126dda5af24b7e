package tictactoe.platform.runtime;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What time it is. The host's wall clock is only a first guess: from there time runs by the machine's monotonic clock,
 * and is set again whenever Discord's date shows it to be wrong.
 */
public final class Clocks {
    /** What is dated further ahead than this came from a wrong clock, and not from another process's right one. */
    public static final Duration SKEW = Duration.ofMinutes(1);

    private static final Logger LOG = LoggerFactory.getLogger(Clocks.class);
    private static final long TOLERANCE_MILLIS = 3000;

    /** A header's date is in whole seconds. */
    private static final long DATE_GRAIN_MILLIS = 1000;

    /** An interaction that is older than this cannot be answered. */
    private static final long INTERACTION_MILLIS = 3000;

    /** Both clocks at one moment. Two readings with the same count of steps have no jump between them. */
    public record Reading(Instant now, Instant machine, int steps) {}

    /** What is added to the machine's clock. */
    private record Setting(long offset, int steps) {}

    private final Clock host;
    private final Clock machine;
    private final Clock stored;
    private final boolean believed;
    private final CompletableFuture<Boolean> sure = new CompletableFuture<>();
    private volatile Setting setting;

    /** How far the host's clock was ahead of the machine's, when Discord last gave the date. */
    private volatile long hostLead;

    /** Believes {@code stored}, even if it jumps. */
    public Clocks(Clock stored, Clock machine) {
        this(stored, machine, true);
        sure.complete(true);
    }

    private Clocks(Clock host, Clock machine, boolean believed) {
        this.host = host;
        this.machine = machine;
        this.believed = believed;
        this.hostLead = host.millis() - machine.millis();
        this.setting = new Setting(hostLead, 0);
        InstantSource corrected = this::now;
        this.stored = believed ? host : corrected.withZone(ZoneOffset.UTC);
    }

    /** Believes {@code host} only as far as Discord agrees. */
    public static Clocks checked(Clock host, Clock machine) {
        return new Clocks(host, machine, false);
    }

    /** A clock that never steps. Its readings mean nothing as dates. */
    public static Clock monotonic() {
        long origin = System.nanoTime() - Duration.ofDays(1).toNanos();
        InstantSource source = () -> Instant.EPOCH.plusNanos(System.nanoTime() - origin);
        return source.withZone(ZoneOffset.UTC);
    }

    /** Gives the times that are stored and shown. */
    public Clock stored() {
        return stored;
    }

    /** Measures short gaps, such as those between two frames or two requests. */
    public Clock machine() {
        return machine;
    }

    /** To the millisecond, as the database keeps it. */
    public Instant now() {
        return Instant.ofEpochMilli(believed ? host.millis() : machine.millis() + setting.offset());
    }

    public Reading read() {
        Setting current = setting;
        Instant ticks = machine.instant();
        long now = believed ? host.millis() : ticks.toEpochMilli() + current.offset();
        return new Reading(Instant.ofEpochMilli(now), ticks, current.steps());
    }

    /** Until then nothing may expire or be erased. */
    public boolean isSure() {
        return sure.isDone();
    }

    public void whenSure(Runnable action) {
        var unused = sure.thenRun(action);
    }

    /** False if the thread was interrupted first. */
    public boolean awaitSure() {
        try {
            return sure.get();
        } catch (InterruptedException | ExecutionException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** A step of the host's clock may be the only sign that the machine has slept. */
    public boolean wantsDate() {
        return !believed && (!isSure() || Math.abs(host.millis() - machine.millis() - hostLead) > TOLERANCE_MILLIS);
    }

    /** Takes the date of an answer that has just come. Behind a proxy that gives none, there is only the host's word. */
    public void sawDate(Optional<Instant> date, Duration roundTrip) {
        if (!believed) {
            date.map(Instant::toEpochMilli)
                    .ifPresent(earliest -> keepWithin(earliest, earliest + DATE_GRAIN_MILLIS + roundTrip.toMillis()));
            hostLead = host.millis() - machine.millis();
            sure.complete(true);
        }
    }

    /** Takes the time at which an interaction was made. An old one may be a replay, so it cannot overrule a date. */
    public void sawInteraction(Instant made) {
        if (!believed) {
            long earliest = made.toEpochMilli();
            keepWithin(earliest, isSure() ? Long.MAX_VALUE / 2 : earliest + INTERACTION_MILLIS);
        }
    }

    private synchronized void keepWithin(long earliest, long latest) {
        long now = now().toEpochMilli();
        if (now >= earliest - TOLERANCE_MILLIS && now <= latest + TOLERANCE_MILLIS) {
            return;
        }
        long hostNow = host.millis();
        boolean hostIsRight = hostNow >= earliest && hostNow <= earliest + TOLERANCE_MILLIS;
        setting = new Setting((hostIsRight ? hostNow : earliest) - machine.millis(), setting.steps() + 1);
        if (!hostIsRight) {
            LOG.warn(
                    "This host's clock is {} s {} Discord's, so the bot goes by Discord's",
                    Math.abs(hostNow - earliest) / 1000,
                    hostNow < earliest ? "behind" : "ahead of");
        }
    }
}
