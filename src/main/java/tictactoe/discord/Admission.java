package tictactoe.discord;

import java.time.Duration;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tictactoe.discord.reply.Exchange;
import tictactoe.game.Refusal;
import tictactoe.service.Lanes;
import tictactoe.service.Meters;

/**
 * Takes work off the gateway's thread and bounds it. Work waits in its channel's lane for a permit before it changes
 * anything, so what cannot be answered in time is turned away whole: with an apology, or past that in silence.
 */
public final class Admission {
    private static final int WAITING = 2048;

    /** JDA spends a thread on each request in flight and sets no bound, so these do. */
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
    private volatile boolean stopping;

    public Admission(Lanes lanes, Meters meters) {
        this.lanes = lanes;
        this.meters = meters;
    }

    void submit(long channel, Exchange exchange, Consumer<Exchange> handler) {
        if (stopping || !places.tryAcquire()) {
            turnAway(exchange);
            return;
        }
        try {
            lanes.of(channel).execute(() -> serve(exchange, handler));
        } catch (RejectedExecutionException full) {
            places.release();
            turnAway(exchange);
        }
    }

    /** Takes no more work, and gives what it has taken time to be answered. */
    public void drain() {
        stopping = true;
        acquire(places, WAITING, DRAIN);
    }

    private void serve(Exchange exchange, Consumer<Exchange> handler) {
        if (!acquire(permits, 1, TOO_LATE.minus(exchange.age()))) {
            places.release();
            turnAway(exchange);
            return;
        }
        exchange.whenLanded(permits::release);
        exchange.whenLanded(places::release);
        if (exchange.age().compareTo(TOO_LATE) > 0) {
            exchange.refuse(Refusal.Because.BUSY);
        } else {
            exchange.handle(handler);
        }
    }

    private void turnAway(Exchange exchange) {
        if (apologies.tryAcquire()) {
            exchange.whenLanded(apologies::release);
            exchange.refuse(Refusal.Because.BUSY);
        } else {
            meters.dropped();
        }
    }

    private static boolean acquire(Semaphore semaphore, int count, Duration patience) {
        try {
            return semaphore.tryAcquire(count, patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
