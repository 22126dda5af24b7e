package tictactoe.service.play;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import tictactoe.engine.BotChoice;
import tictactoe.engine.Engine;
import tictactoe.engine.Engines;
import tictactoe.rules.Variant;
import tictactoe.runtime.Meters;
import tictactoe.runtime.Threads;

/**
 * Runs engines: a quick one on the spot, a slow one on a bounded pool. A job is one move, never a whole game, so
 * that everything that waits takes turns.
 */
public final class Searches implements AutoCloseable {
    private static final int THREADS =
            Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors() / 2));
    private static final int QUEUE = 1024;

    private final Engines engines;
    private final Meters meters;
    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            THREADS, THREADS, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE), Threads.named("search"));

    public Searches(Engines engines, Meters meters) {
        this.meters = meters;
        this.engines = engines;
    }

    boolean isQuick(BotChoice botChoice, Variant variant) {
        return engines.isQuick(botChoice, variant);
    }

    <T> CompletableFuture<T> run(BotChoice botChoice, Variant variant, Function<Engine, T> job) {
        return run(botChoice, variant, 1, job);
    }

    /**
     * The result is complete at once for a quick engine, and fails if the pool has no room.
     *
     * @param effort the share of the think time to spend, before it is shared with the jobs that are waiting
     */
    <T> CompletableFuture<T> run(BotChoice botChoice, Variant variant, double effort, Function<Engine, T> job) {
        if (isQuick(botChoice, variant)) {
            return CompletableFuture.completedFuture(
                    meters.search(botChoice, variant, () -> job.apply(engines.of(botChoice, variant))));
        }
        try {
            return CompletableFuture.supplyAsync(
                    () -> meters.search(
                            botChoice, variant, () -> job.apply(engines.of(botChoice, variant, effort * fairShare()))),
                    pool);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(full);
        }
    }

    /** Lets the jobs in hand finish, briefly. A game whose move is lost gets it after the next start. */
    @Override
    public void close() {
        Threads.drain(List.of(pool), Duration.ofMillis(1500));
    }

    private double fairShare() {
        return (double) THREADS / (THREADS + pool.getQueue().size());
    }
}
