package tictactoe.app;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.service.StoreException;
import tictactoe.service.Threads;

/** Work that repeats. A failure skips one round and no more, and work given after closing is dropped. */
final class Chores implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Chores.class);

    private final ScheduledExecutorService scheduler =
            new ScheduledThreadPoolExecutor(4, Threads.named("chores"), new ThreadPoolExecutor.DiscardPolicy());

    void every(Duration pause, Runnable chore) {
        var unused = scheduler.scheduleWithFixedDelay(() -> attempt(chore), 0, pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        Threads.drain(List.of(scheduler), Duration.ofSeconds(1));
    }

    private void attempt(Runnable chore) {
        try {
            chore.run();
        } catch (RuntimeException e) {
            // The database reports its own outages, once each.
            if (!(e instanceof StoreException || e.getCause() instanceof StoreException || scheduler.isShutdown())) {
                LOG.error("A background task failed", e);
            }
        }
    }
}
