package tictactoe.platform.runtime;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.stats.CacheStats;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.cache.CacheMeterBinder;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;

/** A loading cache's figures, under the names that Micrometer gives those of any Caffeine cache. */
final class CacheMeters extends CacheMeterBinder<Cache<?, ?>> {
    CacheMeters(String name, Cache<?, ?> cache) {
        super(cache, name, Tags.empty());
    }

    @Override
    protected Long size() {
        Cache<?, ?> cache = getCache();
        return cache == null ? 0 : cache.estimatedSize();
    }

    @Override
    protected long hitCount() {
        return read(CacheStats::hitCount);
    }

    @Override
    protected Long missCount() {
        return read(CacheStats::missCount);
    }

    @Override
    protected Long evictionCount() {
        return read(CacheStats::evictionCount);
    }

    @Override
    protected long putCount() {
        return read(CacheStats::loadCount);
    }

    @Override
    protected void bindImplementationSpecificMetrics(MeterRegistry registry) {
        Cache<?, ?> watched = Objects.requireNonNull(getCache());
        Tags tags = Tags.of(getTagsWithCacheName());
        count(registry, "cache.eviction.weight", tags, CacheStats::evictionWeight);
        count(registry, "cache.load", tags.and("result", "success"), CacheStats::loadSuccessCount);
        count(registry, "cache.load", tags.and("result", "failure"), CacheStats::loadFailureCount);
        TimeGauge.builder(
                        "cache.load.duration", watched, TimeUnit.NANOSECONDS, cache -> read(CacheStats::totalLoadTime))
                .tags(tags)
                .register(registry);
    }

    private void count(MeterRegistry registry, String name, Tags tags, ToLongFunction<CacheStats> figure) {
        FunctionCounter.builder(name, Objects.requireNonNull(getCache()), cache -> read(figure))
                .tags(tags)
                .register(registry);
    }

    private long read(ToLongFunction<CacheStats> figure) {
        Cache<?, ?> cache = getCache();
        return cache == null ? 0 : figure.applyAsLong(cache.stats());
    }
}
