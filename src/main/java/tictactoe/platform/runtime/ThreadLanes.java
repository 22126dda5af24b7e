package tictactoe.platform.runtime;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * Eight threads, of which a channel always gets the same one. Their queues have no bound of their own, since a task
 * that ends a request must not be refused. Interactions, requests and the sweep are each bounded where they begin.
 */
public final class ThreadLanes implements Lanes, AutoCloseable {
    private static final int COUNT = 8;
    private static final Duration DRAIN = Duration.ofSeconds(1);

    private final List<ExecutorService> lanes =
            IntStream.range(0, COUNT).mapToObj(ThreadLanes::lane).toList();
    private final ScheduledExecutorService timer =
            new ScheduledThreadPoolExecutor(1, Threads.named("lane-timer"), new ThreadPoolExecutor.DiscardPolicy());

    @Override
    public void run(long channel, Runnable task) {
        // A snowflake's low bits are mostly zero, so they are mixed with its timestamp.
        lanes.get(Math.floorMod(channel ^ (channel >>> 22), COUNT)).execute(() -> Threads.runLogged(task));
    }

    @Override
    public void runLater(long channel, Duration delay, Runnable task) {
        var unused = timer.schedule(() -> run(channel, task), delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        timer.shutdownNow();
        Threads.drain(lanes, DRAIN);
    }

    private static ExecutorService lane(int number) {
        return new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Threads.named("lane-" + number),
                new ThreadPoolExecutor.DiscardPolicy());
    }
}
