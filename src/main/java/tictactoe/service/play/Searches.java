package tictactoe.service.play;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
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
public final class Searches {
    /** Gives the engine for a share of the think time, as {@link Engines#of} does. */
    public interface EngineSource {
        Engine of(BotChoice botChoice, Variant variant, double effort);
    }

    private static final int THREADS =
            Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors() / 2));
    private static final int QUEUE = 1024;

    private final EngineSource engines;
    private final Executor pool;
    private final Meters meters;
    private final AtomicInteger waiting = new AtomicInteger();

    public Searches(EngineSource engines, Executor pool, Meters meters) {
        this.engines = engines;
        this.pool = pool;
        this.meters = meters;
    }

    public static ExecutorService newPool() {
        return new ThreadPoolExecutor(
                THREADS, THREADS, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE), Threads.named("search"));
    }

    boolean isQuick(BotChoice botChoice, Variant variant) {
        return Engines.isQuick(botChoice, variant);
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
        waiting.incrementAndGet();
        try {
            return CompletableFuture.supplyAsync(
                    () -> {
                        double fairShare = (double) THREADS / (THREADS + waiting.decrementAndGet());
                        return meters.search(
                                variant.id(),
                                botChoice.id(),
                                () -> job.apply(engines.of(botChoice, variant, effort * fairShare)));
                    },
                    isQuick(botChoice, variant) ? Runnable::run : pool);
        } catch (RejectedExecutionException full) {
            waiting.decrementAndGet();
            return CompletableFuture.failedFuture(full);
        }
    }
}
