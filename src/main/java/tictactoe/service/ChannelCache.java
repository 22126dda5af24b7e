package tictactoe.service;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Table;

/**
 * Each channel's live tables, written through to the store. The store is the truth: eviction only frees memory, and
 * any doubt about a channel drops it.
 */
public final class ChannelCache {
    private static final int MAX_TABLES = 50_000;
    private static final Duration IDLE = Duration.ofMinutes(15);

    private final TableStore store;
    private final LoadingCache<Long, List<Table>> channels;

    public ChannelCache(TableStore store, Meters meters) {
        this.store = store;
        this.channels = Caffeine.newBuilder()
                .maximumWeight(MAX_TABLES)
                .<Long, List<Table>>weigher((channel, tables) -> Math.max(1, tables.size()))
                .expireAfterAccess(IDLE)
                .executor(Runnable::run)
                .recordStats()
                .build(store::liveIn);
        meters.watch(channels);
    }

    List<Table> liveIn(long channel) {
        return channels.get(channel);
    }

    /** A table of this channel, live or finished. */
    Optional<Table> find(long channel, long id) {
        return liveIn(channel).stream()
                .filter(table -> table.id() == id)
                .findFirst()
                .or(() -> store.find(id).filter(table -> table.channel() == channel));
    }

    /** Commits, and only then caches. Gives the tables as stored, or nothing if the store has moved on. */
    List<Table> save(long channel, List<Table> tables) {
        List<Table> saved = List.of();
        try {
            saved = store.save(tables);
            saved.forEach(this::remember);
            return saved;
        } finally {
            if (saved.isEmpty()) {
                drop(channel);
            }
        }
    }

    void attach(Table table) {
        store.attach(table.id(), table.message());
        remember(table);
    }

    void drop(long channel) {
        channels.invalidate(channel);
    }

    private void remember(Table table) {
        channels.asMap().computeIfPresent(table.channel(), (channel, cached) -> {
            List<Table> tables = new ArrayList<>(cached);
            tables.removeIf(other -> other.id() == table.id());
            if (table.isLive()) {
                tables.add(table);
            }
            return List.copyOf(tables);
        });
    }
}
