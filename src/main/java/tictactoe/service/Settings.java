package tictactoe.service;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Clock;
import java.time.Instant;
import java.util.function.Function;
import tictactoe.community.HostDefaults;
import tictactoe.community.ServerChoices;
import tictactoe.community.ServerSettings;
import tictactoe.game.Result;
import tictactoe.game.Timing;

/** The settings in force on each server. They can be cached, because a server's commands all reach one process. */
public final class Settings {
    private static final int MAX_SERVERS = 50_000;

    private final HostDefaults host;
    private final ServerStore store;
    private final Clock clock;
    private final LoadingCache<Long, ServerChoices> choices;

    public Settings(HostDefaults host, ServerStore store, Clock clock) {
        this.host = host;
        this.store = store;
        this.clock = clock;
        this.choices = Caffeine.newBuilder()
                .maximumSize(MAX_SERVERS)
                .executor(Runnable::run)
                .build(store::choices);
    }

    public HostDefaults host() {
        return host;
    }

    public ServerSettings of(long server) {
        return new ServerSettings(host, choices.get(server));
    }

    /** One change at a time, so that two moderators cannot undo each other. */
    public synchronized Result<ServerSettings> change(
            long server, Function<ServerChoices, Result<ServerChoices>> change) {
        return change.apply(store.choices(server)).map(next -> {
            try {
                store.save(server, next);
            } finally {
                choices.invalidate(server);
            }
            return new ServerSettings(host, next);
        });
    }

    void erase(long server) {
        store.erase(server);
        choices.invalidate(server);
    }

    Timing timing(long server) {
        return new Timing(Instant.ofEpochMilli(clock.millis()), of(server).moveTimeout(), host.challengeTimeout());
    }
}
