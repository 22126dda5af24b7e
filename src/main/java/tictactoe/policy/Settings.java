package tictactoe.policy;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Clock;
import java.time.Instant;
import java.util.function.Function;
import tictactoe.common.Result;
import tictactoe.common.Venue;
import tictactoe.game.Timing;

/** The settings in force on each guild. They can be cached, because a guild's commands all reach one process. */
public final class Settings {
    private static final int MAX_GUILDS = 50_000;

    private final HostDefaults host;
    private final GuildStore store;
    private final Clock clock;
    private final LoadingCache<Long, GuildChoices> choices;

    public Settings(HostDefaults host, GuildStore store, Clock clock) {
        this.host = host;
        this.store = store;
        this.clock = clock;
        this.choices = Caffeine.newBuilder()
                .maximumSize(MAX_GUILDS)
                .executor(Runnable::run)
                .build(store::choices);
    }

    HostDefaults host() {
        return host;
    }

    public GuildSettings of(long guild) {
        return new GuildSettings(host, choices.get(guild));
    }

    /** For a guild that may be another process's. */
    GuildSettings freshlyRead(long guild) {
        return new GuildSettings(host, store.choices(guild));
    }

    /** One change at a time, so that two moderators cannot undo each other. */
    public synchronized Result<GuildSettings> change(long guild, Function<GuildChoices, Result<GuildChoices>> change) {
        return change.apply(store.choices(guild)).map(next -> {
            try {
                store.save(guild, next);
            } finally {
                choices.invalidate(guild);
            }
            return new GuildSettings(host, next);
        });
    }

    public void erase(long guild) {
        store.erase(guild);
        choices.invalidate(guild);
    }

    /** Whether every game against the bot is private there. On a guild that the bot has left, nobody could lift that. */
    public boolean hidesSoloGames(Venue venue) {
        return venue.installed() && of(venue.guild()).chosen().privateSolo();
    }

    public Timing timing(long guild) {
        return new Timing(Instant.ofEpochMilli(clock.millis()), of(guild).moveTimeout(), host.challengeTimeout());
    }
}
