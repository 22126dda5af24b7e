package tictactoe.platform.runtime;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Background threads that have a name, and never keep the process alive. */
public final class Threads {
    private static final Logger LOG = LoggerFactory.getLogger(Threads.class);

    private Threads() {}

    /** Runs a task that nobody waits for. Not even an error gets out, which would cancel the rounds after it. */
    public static void runLogged(Runnable task) {
        try {
            task.run();
        } catch (ReportedException reported) {
            LOG.debug("A background task was not done: {}", reported.getMessage());
        } catch (RuntimeException | Error e) {
            LOG.error("A background task failed", e);
        }
    }

    public static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Stops pools, giving their queued work this long in all. */
    public static void drain(List<? extends ExecutorService> pools, Duration limit) {
        pools.forEach(ExecutorService::shutdown);
        long end = System.nanoTime() + limit.toNanos();
        try {
            for (ExecutorService pool : pools) {
                pool.awaitTermination(end - System.nanoTime(), TimeUnit.NANOSECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        pools.forEach(ExecutorService::shutdownNow);
    }

    /** Sleeps. An interrupt ends the sleep, and stays set. */
    public static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
