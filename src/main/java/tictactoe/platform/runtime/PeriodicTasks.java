package tictactoe.platform.runtime;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Work that repeats. A failure skips one round and no more, and work given after closing is dropped. */
public final class PeriodicTasks implements AutoCloseable {

    /** The first round waits this long at most, which leaves the cores to the login. */
    private static final Duration FIRST_ROUND = Duration.ofSeconds(1);

    private final ScheduledExecutorService scheduler =
            new ScheduledThreadPoolExecutor(4, Threads.named("periodic"), new ThreadPoolExecutor.DiscardPolicy());

    public void every(Duration pause, Runnable task) {
        var unused = scheduler.scheduleWithFixedDelay(
                () -> Threads.runLogged(task),
                Math.min(pause.toMillis(), FIRST_ROUND.toMillis()),
                pause.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    public void once(Runnable task) {
        var unused = scheduler.schedule(() -> Threads.runLogged(task), FIRST_ROUND.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        Threads.drain(List.of(scheduler), Duration.ofSeconds(1));
    }
}
