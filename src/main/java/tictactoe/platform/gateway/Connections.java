package tictactoe.platform.gateway;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.sharding.ShardManager;
import org.jspecify.annotations.Nullable;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.runtime.Threads;

/** Follows the shards of whoever owns the connection to Discord. It learns of each from its first event, ready or not. */
final class Connections implements AutoCloseable {
    private record Connected(JDA jda, SignsOfLife signs) {}

    private final Uptime uptime;

    private final Map<Integer, Connected> shards = new ConcurrentHashMap<>();
    private volatile @Nullable JDA latest;
    private volatile boolean mayReconnect;
    private volatile boolean closed;

    Connections(Uptime uptime) {
        this.uptime = uptime;
    }

    void allowReconnects() {
        mayReconnect = true;
    }

    boolean hasLoggedIn() {
        return latest != null;
    }

    void ping() {
        shards.values().forEach(shard -> shard.signs().ping());
    }

    /** Any shard will do for a request. */
    JDA rest() {
        JDA last = Objects.requireNonNull(latest, "no shard has been heard from");
        if (takesRequests(last)) {
            return last;
        }
        return shards.values().stream().map(Connected::jda).findAny().orElse(last);
    }

    void onEvent(GenericEvent event, GuildEvents guildEvents) {
        JDA jda = event.getJDA();
        if (takesRequests(jda)) {
            latest = jda;
        }
        if (event instanceof StatusChangeEvent change && change.getNewStatus() != JDA.Status.CONNECTED) {
            drop(jda);
        } else if (jda.getStatus() == JDA.Status.CONNECTED && !isFollowed(jda)) {
            ShardManager manager = jda.getShardManager();
            // Shards that were ready before the listener came may say nothing until their next heartbeat.
            List<JDA> found =
                    manager == null || event instanceof StatusChangeEvent ? List.of(jda) : manager.getShards();
            // While the database is down this fails, and a later event tries again.
            Threads.runLogged(() -> found.forEach(shard -> follow(shard, guildEvents)));
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        shards.values().forEach(shard -> drop(shard.jda()));
    }

    private synchronized void follow(JDA jda, GuildEvents guildEvents) {
        if (closed || isFollowed(jda) || jda.getStatus() != JDA.Status.CONNECTED) {
            return;
        }
        int shard = jda.getShardInfo().getShardId();
        Optional.ofNullable(shards.get(shard)).ifPresent(replaced -> drop(replaced.jda()));
        JdaInternals.tap(jda, threadEvent -> {
            if (!closed) {
                guildEvents.onEvent(threadEvent);
            }
        });
        uptime.adopt(shard, jda.getShardInfo().getShardTotal());
        guildEvents.takeStock(jda);
        uptime.setConnected(shard, true);
        SignsOfLife signs =
                new SignsOfLife(JdaInternals.socket(jda), shard, uptime, mayReconnect && jda.isAutoReconnect());
        shards.put(shard, new Connected(jda, signs));
        signs.listen();
    }

    private synchronized void drop(JDA jda) {
        if (isFollowed(jda)) {
            int shard = jda.getShardInfo().getShardId();
            Objects.requireNonNull(shards.remove(shard)).signs().stop();
            uptime.setConnected(shard, false);
        }
    }

    /** Before its login a shard does not know its application. */
    private static boolean takesRequests(JDA jda) {
        return switch (jda.getStatus()) {
            case INITIALIZING, INITIALIZED, LOGGING_IN, FAILED_TO_LOGIN, SHUTTING_DOWN, SHUTDOWN -> false;
            default -> true;
        };
    }

    private boolean isFollowed(JDA jda) {
        Connected known = shards.get(jda.getShardInfo().getShardId());
        return known != null && known.jda().equals(jda);
    }
}
