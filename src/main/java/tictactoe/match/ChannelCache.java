package tictactoe.match;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.platform.runtime.Meters;

/**
 * Each channel's live matches, written through to the store. The store is the truth: eviction only frees memory, and
 * any doubt about a channel drops it.
 */
final class ChannelCache {
    private static final int MAX_MATCHES = 50_000;
    private static final Duration IDLE = Duration.ofMinutes(15);

    private final MatchStore store;
    private final LoadingCache<Long, List<Match>> channels;

    ChannelCache(MatchStore store, Meters meters) {
        this.store = store;
        this.channels = Caffeine.newBuilder()
                .maximumWeight(MAX_MATCHES)
                .<Long, List<Match>>weigher((channel, matches) -> Math.max(1, matches.size()))
                .expireAfterAccess(IDLE)
                .executor(Runnable::run)
                .recordStats()
                .build(store::liveIn);
        meters.watch("channels", channels);
    }

    List<Match> liveIn(long channel) {
        return channels.get(channel);
    }

    /** A match that can be played from this channel, live or finished. */
    Optional<Match> find(long channel, long id) {
        return liveIn(channel).stream()
                .filter(match -> match.id() == id)
                .findFirst()
                .or(() -> store.find(id).flatMap(match -> match.seenFrom(channel)));
    }

    /** Reads one match afresh, for when another process may have changed it. */
    Optional<Match> refresh(long channel, long id) {
        Optional<Match> found = store.find(id).flatMap(match -> match.seenFrom(channel));
        replace(found.map(Match::channel).orElse(channel), id, found);
        return found;
    }

    /** Commits, and only then caches. Gives the matches as stored, or nothing if the store has moved on. */
    List<Match> save(List<Match> matches) {
        List<Match> saved = List.of();
        try {
            saved = store.save(matches);
            saved.forEach(this::remember);
            return saved;
        } finally {
            if (saved.isEmpty()) {
                matches.forEach(match -> drop(match.channel()));
            }
        }
    }

    /** The outbox has stored this. */
    void noteMessage(long channel, long id, long message) {
        liveIn(channel).stream()
                .filter(match -> match.id() == id && match.message() < message)
                .findFirst()
                .ifPresent(match -> remember(match.shownIn(message)));
    }

    void drop(long channel) {
        channels.invalidate(channel);
    }

    private void remember(Match match) {
        replace(match.channel(), match.id(), Optional.of(match));
    }

    private void replace(long channel, long id, Optional<Match> next) {
        channels.asMap().computeIfPresent(channel, (key, cached) -> {
            List<Match> matches = new ArrayList<>(cached);
            matches.removeIf(other -> other.id() == id);
            next.filter(Match::isLive).ifPresent(matches::add);
            return List.copyOf(matches);
        });
    }
}
