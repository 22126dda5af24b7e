package tictactoe.platform.discord;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tictactoe.common.Refusal;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.discord.Transport.Failure;
import tictactoe.platform.discord.Transport.Outcome;
import tictactoe.platform.discord.Transport.TryAfter;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Meters;
import tictactoe.platform.runtime.Threads;

/**
 * Takes work off the gateway's thread and bounds it. Work waits in its channel's lane for a permit before it changes
 * anything, so what cannot be answered in time is turned away whole: with an apology, or past that in silence.
 */
public final class AdmissionControl {
    private static final int WAITING = 2048;

    /** Each answer in flight takes a thread. */
    private static final int PERMITS = 256;

    private static final int APOLOGIES = 32;

    /** Work that has waited this long may meet a slow database too, and then miss Discord's three seconds. */
    private static final Duration TOO_LATE = Duration.ofMillis(1500);

    private static final Duration DRAIN = Duration.ofSeconds(2);

    private final Semaphore places = new Semaphore(WAITING);
    private final Semaphore permits = new Semaphore(PERMITS);
    private final Semaphore apologies = new Semaphore(APOLOGIES);
    private final Lanes lanes;
    private final Meters meters;
    private final Uptime uptime;
    private final BooleanSupplier banned;
    private volatile boolean stopping;

    public AdmissionControl(Lanes lanes, Meters meters, Uptime uptime, BooleanSupplier banned) {
        this.banned = banned;
        this.uptime = uptime;
        this.lanes = lanes;
        this.meters = meters;
    }

    void submit(PendingInteraction interaction, Consumer<PendingInteraction> handler) {
        if (banned.getAsBoolean()) {
            // No answer could go, so the member sees it fail, and it must change nothing.
            uptime.answers().missed(interaction.request().id());
            meters.dropped();
        } else if (stopping || !places.tryAcquire()) {
            turnAway(interaction);
        } else {
            uptime.answers().await(interaction.request().id());
            lanes.run(interaction.request().channel(), () -> serve(interaction, handler));
        }
    }

    /** Takes no more work, and gives what it has taken time to be answered. */
    public void drain() {
        stopping = true;
        awaitAnswers();
    }

    /** Waits a little for a moment at which nothing is unanswered. */
    public void awaitAnswers() {
        long end = System.nanoTime() + DRAIN.toNanos();
        while (places.availablePermits() < WAITING
                && System.nanoTime() - end < 0
                && !Thread.currentThread().isInterrupted()) {
            Threads.pause(Duration.ofMillis(10));
        }
    }

    private void serve(PendingInteraction interaction, Consumer<PendingInteraction> handler) {
        if (!acquire(permits, TOO_LATE.minus(interaction.age()))) {
            places.release();
            turnAway(interaction);
            return;
        }
        interaction.whenLanded(permits::release);
        interaction.whenLanded(places::release);
        if (interaction.age().compareTo(TOO_LATE) > 0) {
            uptime.answers().missed(interaction.request().id());
            interaction.refuse(whyLate());
        } else {
            interaction.whenAnswered(outcome -> settle(interaction.request().id(), outcome));
            interaction.handle(handler);
        }
    }

    /** A refusal that concerns one message, which a member can bring about, says nothing of anybody else's clicks. */
    private void settle(long interaction, Outcome outcome) {
        if (outcome instanceof TryAfter || outcome == Failure.UNKNOWN || outcome == Failure.ROUTE_CLOSED) {
            uptime.answers().missed(interaction);
        } else {
            uptime.answers().reached(interaction);
        }
    }

    private void turnAway(PendingInteraction interaction) {
        uptime.answers().missed(interaction.request().id());
        if (apologies.tryAcquire()) {
            interaction.whenLanded(apologies::release);
            interaction.refuse(whyLate());
        } else {
            meters.dropped();
        }
    }

    /** The first statements to meet a dead database hold up everything behind them. */
    private Refusal whyLate() {
        return uptime.isDatabaseUp() ? BasicRefusal.BUSY : BasicRefusal.STORAGE;
    }

    private static boolean acquire(Semaphore semaphore, Duration patience) {
        try {
            return semaphore.tryAcquire(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
