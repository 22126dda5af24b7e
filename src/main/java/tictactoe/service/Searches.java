package tictactoe.service;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import tictactoe.engine.Engine;
import tictactoe.engine.Engines;
import tictactoe.engine.Mind;
import tictactoe.rules.Variant;

/**
 * Runs engines: a quick one on the spot, a slow one on a bounded pool. A job is one move, never a whole game, so
 * that everything that waits takes turns.
 */
public final class Searches implements AutoCloseable {
    private static final int THREADS =
            Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors() / 2));
    private static final int QUEUE = 1024;

    private final Engines engines;
    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            THREADS, THREADS, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE), Threads.named("search"));

    public Searches(Engines engines) {
        this.engines = engines;
    }

    boolean isQuick(Mind mind, Variant variant) {
        return engines.isQuick(mind, variant);
    }

    <T> CompletableFuture<T> run(Mind mind, Variant variant, Function<Engine, T> job) {
        return run(mind, variant, 1, job);
    }

    /**
     * The result is complete at once for a quick engine, and fails if the pool has no room.
     *
     * @param effort the share of the think time to spend, before it is shared with the jobs that are waiting
     */
    <T> CompletableFuture<T> run(Mind mind, Variant variant, double effort, Function<Engine, T> job) {
        if (isQuick(mind, variant)) {
            return CompletableFuture.completedFuture(job.apply(engines.of(mind, variant)));
        }
        try {
            return CompletableFuture.supplyAsync(
                    () -> job.apply(engines.of(mind, variant, effort * fairShare())), pool);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(full);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }

    private double fairShare() {
        return (double) THREADS / (THREADS + pool.getQueue().size());
    }
}
