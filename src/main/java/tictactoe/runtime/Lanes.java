package tictactoe.runtime;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.service.store.StoreException;

/** The one door to a channel's games: a channel always gets the same thread, so its changes happen in order. */
public final class Lanes implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Lanes.class);
    private static final int COUNT = 8;
    private static final int QUEUE = 4096;
    private static final Duration DRAIN = Duration.ofSeconds(1);
    private static final int ATTEMPTS = 3;

    private record Errand(long channel, Runnable change, int attempts) {}

    private final BlockingQueue<Errand> kept = new ArrayBlockingQueue<>(QUEUE);
    private final List<ExecutorService> lanes =
            IntStream.range(0, COUNT).mapToObj(Lanes::lane).toList();

    /** An executor that refuses work when its queue is full or the bot is stopping. */
    public Executor of(long channel) {
        // A snowflake's low bits are mostly zero, so they are mixed with its timestamp.
        return lanes.get(Math.floorMod(channel ^ (channel >>> 22), COUNT));
    }

    /** Runs a change that nobody waits for. It must be safe to repeat: one that the database fails is kept. */
    public void run(long channel, Runnable change) {
        run(new Errand(channel, change, ATTEMPTS));
    }

    /** Runs the changes that were kept. For when the database is back. */
    public void catchUp() {
        List<Errand> due = new ArrayList<>();
        kept.drainTo(due);
        due.forEach(this::run);
    }

    @Override
    public void close() {
        Threads.drain(lanes, DRAIN);
    }

    private void run(Errand errand) {
        var unused = CompletableFuture.completedFuture(errand)
                .thenRunAsync(errand.change(), of(errand.channel()))
                .exceptionally(failure -> {
                    if (!(failure.getCause() instanceof StoreException && keep(errand))) {
                        LOG.warn(
                                "A change in channel or server {} was not made: {}",
                                errand.channel(),
                                failure.getMessage());
                    }
                    return null;
                });
    }

    private boolean keep(Errand failed) {
        return failed.attempts() > 1
                && kept.offer(new Errand(failed.channel(), failed.change(), failed.attempts() - 1));
    }

    private static ExecutorService lane(int number) {
        return new ThreadPoolExecutor(
                1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE), Threads.named("lane-" + number));
    }
}
