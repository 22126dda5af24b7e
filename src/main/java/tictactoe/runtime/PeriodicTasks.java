package tictactoe.runtime;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.service.store.StoreException;

/** Work that repeats. A failure skips one round and no more, and work given after closing is dropped. */
public final class PeriodicTasks implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PeriodicTasks.class);

    private final ScheduledExecutorService scheduler =
            new ScheduledThreadPoolExecutor(4, Threads.named("chores"), new ThreadPoolExecutor.DiscardPolicy());

    public void every(Duration pause, Runnable task) {
        var unused = scheduler.scheduleWithFixedDelay(() -> attempt(task), 0, pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        Threads.drain(List.of(scheduler), Duration.ofSeconds(1));
    }

    private void attempt(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            // The database reports its own outages, once each.
            if (!(e instanceof StoreException || e.getCause() instanceof StoreException || scheduler.isShutdown())) {
                LOG.error("A background task failed", e);
            }
        }
    }
}
