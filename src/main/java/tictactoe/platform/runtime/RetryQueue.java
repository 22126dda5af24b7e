package tictactoe.platform.runtime;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs tasks in order on one thread. One that meets an outage is repeated until it works, and the rest wait. */
public final class RetryQueue implements Executor, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RetryQueue.class);
    private static final int QUEUE = 10_000;

    private final ExecutorService thread;
    private final Duration pause;

    public RetryQueue(String name, Duration pause) {
        this.pause = pause;
        this.thread = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(QUEUE),
                Threads.named(name),
                (task, pool) ->
                        LOG.warn("A task for {} was dropped: too many are waiting, or the bot is stopping", name));
    }

    @Override
    public void execute(Runnable task) {
        thread.execute(() -> Threads.runLogged(() -> repeat(task)));
    }

    @Override
    public void close() {
        Threads.drain(List.of(thread), Duration.ofMillis(500));
    }

    private void repeat(Runnable task) {
        while (!Thread.currentThread().isInterrupted()) {
            try {
                task.run();
                return;
            } catch (ReportedException outage) {
                Threads.pause(pause);
            }
        }
    }
}
