package tictactoe.service;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one door to a channel's games: a channel always gets the same thread, so its changes happen in order. */
public final class Lanes implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Lanes.class);
    private static final int COUNT = 8;
    private static final int QUEUE = 4096;
    private static final Duration DRAIN = Duration.ofSeconds(1);

    private final List<ExecutorService> lanes =
            IntStream.range(0, COUNT).mapToObj(Lanes::lane).toList();

    /** An executor that refuses work when its queue is full or the bot is stopping. */
    public Executor of(long channel) {
        // A snowflake's low bits are mostly zero, so they are mixed with its timestamp.
        return lanes.get(Math.floorMod(channel ^ (channel >>> 22), COUNT));
    }

    /** Runs a change that nobody waits for. If it cannot be made, the next click or sweep makes up for it. */
    public void run(long channel, Runnable change) {
        var unused = CompletableFuture.completedFuture(channel)
                .thenRunAsync(change, of(channel))
                .exceptionally(failure -> {
                    LOG.warn("A change in channel or server {} was not made: {}", channel, failure.getMessage());
                    return null;
                });
    }

    @Override
    public void close() {
        Threads.drain(lanes, DRAIN);
    }

    private static ExecutorService lane(int number) {
        return new ThreadPoolExecutor(
                1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE), Threads.named("lane-" + number));
    }
}
