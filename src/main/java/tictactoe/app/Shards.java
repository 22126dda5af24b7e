package tictactoe.app;

import com.neovisionaries.ws.client.WebSocketFrame;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.events.session.SessionDisconnectEvent;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.requests.CloseCode;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ShardManager;
import org.jspecify.annotations.Nullable;

/** This process's shards, and whether they are up. */
final class Shards implements AutoCloseable {
    private static final Duration GOODBYE = Duration.ofMillis(1500);

    private static final int BAD_VERSION = 4012;

    private final DiscordApi api;
    private final DiscordApi.Gateway gateway;
    private final Set<Integer> shards;
    private final int count;
    private final Set<Integer> unready = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Boolean> ready = new CompletableFuture<>();
    private final CompletableFuture<ConnectionException> lost = new CompletableFuture<>();

    private volatile @Nullable ShardManager manager;

    Shards(DiscordApi api, DiscordApi.Gateway gateway, Set<Integer> shards, int count) {
        this.api = api;
        this.gateway = gateway;
        this.shards = Set.copyOf(shards);
        this.count = count;
        this.unready.addAll(shards);
    }

    /** Logs in, and leaves the shards to connect. */
    void open(Consumer<DefaultShardManagerBuilder> prepare) {
        try {
            LoginQueue.awaitQuota(gateway.quota(), shards.size());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ConnectionException("stopped while waiting to connect", false);
        }
        EventListener watcher = this::watch;
        DefaultShardManagerBuilder builder = DefaultShardManagerBuilder.createLight(
                        api.token(), EnumSet.noneOf(GatewayIntent.class))
                .setShardsTotal(count)
                .setShards(shards)
                .setRestConfig(api.restConfig())
                .setHttpClient(api.http())
                .setWebsocketFactory(api.socketsTo(gateway))
                .setSessionController(new LoginQueue(api, gateway))
                .setCallbackPool(sameThread())
                .setEnableShutdownHook(false)
                .setContextEnabled(false);
        prepare.accept(builder);
        // Last, so that a shard is not said to be ready before the others know.
        builder.addEventListeners(watcher);
        manager = StartRetry.forAMinute(() -> logIn(builder));
    }

    void awaitReady() {
        if (CompletableFuture.anyOf(ready, lost).join() instanceof ConnectionException failure) {
            throw failure;
        }
    }

    boolean isUp() {
        return unready.isEmpty();
    }

    DiscordApi api() {
        return api;
    }

    Set<Integer> ids() {
        return shards;
    }

    /** Ends the run, since each shard is to have one process. */
    void giveWay() {
        lost.complete(new ConnectionException(
                "another process took over a shard while this one was cut off from the database", false));
    }

    /** Waits this long, unless Discord ends the connection for good. */
    void pause(Duration time) {
        ConnectionException failure = lost.copy()
                .completeOnTimeout(null, time.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        if (failure != null) {
            throw failure;
        }
    }

    /** Waits until Discord ends the connection for good, and gives its reason. */
    ConnectionException awaitLoss() {
        return lost.join();
    }

    @Override
    public void close() {
        ShardManager running = manager;
        if (running == null) {
            return;
        }
        // The manager's own shutdown stops the shared pools at once, which would strand queued requests.
        running.getShards().forEach(JDA::shutdown);
        long end = System.nanoTime() + GOODBYE.toNanos();
        try {
            for (JDA shard : running.getShards()) {
                if (!shard.awaitShutdown(Duration.ofNanos(Math.max(1_000_000, end - System.nanoTime())))) {
                    shard.shutdownNow();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        running.shutdown();
    }

    private ShardManager logIn(DefaultShardManagerBuilder builder) {
        try {
            return builder.build();
        } catch (InvalidTokenException e) {
            throw ConnectionException.rejectedToken();
        } catch (ErrorResponseException e) {
            throw api.failure("the login", e.getResponse().code, e.getErrorCode(), Duration.ZERO, e.getMeaning());
        }
    }

    /** A response is handled by the thread that waited for it, which saves every answer a change of thread. */
    private static ExecutorService sameThread() {
        return new ThreadPoolExecutor(0, 1, 0, TimeUnit.SECONDS, new SynchronousQueue<>()) {
            @Override
            public void execute(Runnable callback) {
                callback.run();
            }
        };
    }

    private void watch(GenericEvent event) {
        if (event instanceof StatusChangeEvent change) {

            statusChanged(event.getJDA(), change.getNewStatus());
        } else if (event instanceof SessionDisconnectEvent dropped) {
            WebSocketFrame frame = dropped.getServiceCloseFrame();
            // JDA does not know this code, and would reconnect for ever.
            if (frame != null && frame.getCloseCode() == BAD_VERSION) {
                lost.complete(ConnectionException.closed(
                        BAD_VERSION, "it no longer speaks this version of its API; update the bot"));
            }
        } else if (event instanceof ShutdownEvent shutdown) {
            CloseCode code = shutdown.getCloseCode();
            if (code != null && !code.isReconnect()) {
                lost.complete(
                        code == CloseCode.AUTHENTICATION_FAILED
                                ? ConnectionException.rejectedToken()
                                : ConnectionException.closed(code.getCode(), code.getMeaning()));
            }
        }
    }

    private void statusChanged(JDA jda, JDA.Status status) {
        int shard = jda.getShardInfo().getShardId();
        if (status == JDA.Status.CONNECTED) {
            unready.remove(shard);
        } else if (jda.getShardInfo().getShardTotal() == count && shards.contains(shard)) {
            unready.add(shard);
        }
        if (unready.isEmpty()) {
            ready.complete(true);
        }
    }
}
