package tictactoe.platform.runtime;

import com.github.benmanes.caffeine.cache.Cache;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.time.Duration;

/** What the bot counts. Every tag comes from a short fixed list. */
public record Meters(MeterRegistry registry) {
    public static Meters none() {
        return new Meters(new CompositeMeterRegistry());
    }

    public void answered(Duration time) {
        registry.timer("answer").record(time);
    }

    public void refused(String reason) {
        registry.counter("refusals", "reason", reason).increment();
    }

    public void dropped() {
        registry.counter("dropped").increment();
    }

    /** {@code code} is Discord's, or 0 where it gave none. */
    public void discordError(int code) {
        registry.counter("discord.errors", "code", Integer.toString(code)).increment();
    }

    /** Micrometer's own binder cannot see the library's copy of Caffeine, which is in another package. */
    public void watch(String name, Cache<?, ?> cache) {
        new CacheMeters(name, cache).bindTo(registry);
    }
}
