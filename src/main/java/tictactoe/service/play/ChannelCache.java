package tictactoe.service.play;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.runtime.Meters;
import tictactoe.service.store.MatchStore;

/**
 * Each channel's live matches, written through to the store. The store is the truth: eviction only frees memory, and
 * any doubt about a channel drops it.
 */
public final class ChannelCache {
    private static final int MAX_MATCHES = 50_000;
    private static final Duration IDLE = Duration.ofMinutes(15);

    private final MatchStore store;
    private final LoadingCache<Long, List<Match>> channels;

    public ChannelCache(MatchStore store, Meters meters) {
        this.store = store;
        this.channels = Caffeine.newBuilder()
                .maximumWeight(MAX_MATCHES)
                .<Long, List<Match>>weigher((channel, matches) -> Math.max(1, matches.size()))
                .expireAfterAccess(IDLE)
                .executor(Runnable::run)
                .recordStats()
                .build(store::liveIn);
        meters.watch(channels);
    }

    List<Match> liveIn(long channel) {
        return channels.get(channel);
    }

    /** A match of this channel, live or finished. */
    Optional<Match> find(long channel, long id) {
        return liveIn(channel).stream()
                .filter(match -> match.id() == id)
                .findFirst()
                .or(() -> store.find(id).filter(match -> match.channel() == channel));
    }

    /** Commits, and only then caches. Gives the matches as stored, or nothing if the store has moved on. */
    List<Match> save(long channel, List<Match> matches) {
        List<Match> saved = List.of();
        try {
            saved = store.save(matches);
            saved.forEach(this::remember);
            return saved;
        } finally {
            if (saved.isEmpty()) {
                drop(channel);
            }
        }
    }

    void attach(Match match) {
        store.attach(match.id(), match.message());
        remember(match);
    }

    public void drop(long channel) {
        channels.invalidate(channel);
    }

    private void remember(Match match) {
        channels.asMap().computeIfPresent(match.channel(), (channel, cached) -> {
            List<Match> matches = new ArrayList<>(cached);
            matches.removeIf(other -> other.id() == match.id());
            if (match.isLive()) {
                matches.add(match);
            }
            return List.copyOf(matches);
        });
    }
}
