package tictactoe.platform.runtime;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Bounded maps. Each tidies itself on the caller's thread. */
public final class Caches {
    private Caches() {}

    /** The keys added most lately. Caffeine would keep those that are asked for most often. */
    public static <K> Set<K> recent(int size) {
        return Collections.synchronizedSet(Collections.newSetFromMap(new LinkedHashMap<>() {
            private static final long serialVersionUID = 1L;

            @Override
            protected boolean removeEldestEntry(Map.Entry<K, Boolean> eldest) {
                return size() > size;
            }
        }));
    }

    public static <K, V> Map<K, V> expiring(int size, Duration life, Clock clock) {
        return Caffeine.newBuilder()
                .maximumSize(size)
                .expireAfterWrite(life)
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .executor(Runnable::run)
                .<K, V>build()
                .asMap();
    }

    /** Results that are shared while they are still being worked out. One that fails is not kept. */
    public static <K, V> AsyncCache<K, V> ofFutures(int size) {
        return Caffeine.newBuilder().maximumSize(size).executor(Runnable::run).buildAsync();
    }
}
