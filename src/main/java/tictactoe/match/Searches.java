package tictactoe.match;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import tictactoe.engine.Engine;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Lineup;
import tictactoe.lineup.Rung;
import tictactoe.platform.runtime.Meters;
import tictactoe.platform.runtime.Threads;
import tictactoe.rules.Variant;

/**
 * Runs engines: a quick one on the spot, a slow one on a bounded pool. Those that use the think time have a pool of their
 * own, so that no short search waits behind them. A job is one move, never a whole game, so all that wait take turns.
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
    private final Executor shortPool;
    private final Executor timedPool;
    private final Meters meters;
    private final AtomicInteger waiting = new AtomicInteger();

    public Searches(EngineSource engines, Executor shortPool, Executor timedPool, Meters meters) {
        this.engines = engines;
        this.shortPool = shortPool;
        this.timedPool = timedPool;
        this.meters = meters;
    }

    public static ExecutorService newPool(String name) {
        return new ThreadPoolExecutor(
                THREADS, THREADS, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE), Threads.named(name));
    }

    boolean isQuick(BotChoice botChoice, Variant variant) {
        return Lineup.of(variant).isQuick(botChoice);
    }

    public <T> CompletableFuture<T> run(BotChoice botChoice, Variant variant, Function<Engine, T> job) {
        return run(botChoice, variant, 1, job);
    }

    /**
     * The result is complete at once for a quick engine, and fails if the pool has no room.
     *
     * @param effort the share of the think time to spend, before it is shared with the jobs that are waiting
     */
    public <T> CompletableFuture<T> run(BotChoice botChoice, Variant variant, double effort, Function<Engine, T> job) {
        String mind = botChoice instanceof Rung rung ? rung.level().id() : botChoice.id();
        DoubleFunction<T> search = share -> meters.registry()
                .timer("search", "board", variant.id(), "mind", mind)
                .record(() -> job.apply(engines.of(botChoice, variant, effort * share)));
        if (Lineup.of(variant).usesThinkTime(botChoice)) {
            return sharingTime(search);
        }
        return submit(() -> search.apply(1), isQuick(botChoice, variant) ? Runnable::run : shortPool);
    }

    /** Runs other slow work, on the pool where a tenth of a second holds up no quick answer. */
    public <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return submit(work, timedPool);
    }

    private <T> CompletableFuture<T> sharingTime(DoubleFunction<T> search) {
        waiting.incrementAndGet();
        try {
            return CompletableFuture.supplyAsync(
                    () -> search.apply((double) THREADS / (THREADS + waiting.decrementAndGet())), timedPool);
        } catch (RejectedExecutionException full) {
            waiting.decrementAndGet();
            return CompletableFuture.failedFuture(full);
        }
    }

    private static <T> CompletableFuture<T> submit(Supplier<T> work, Executor pool) {
        try {
            return CompletableFuture.supplyAsync(work, pool);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(full);
        }
    }
}
