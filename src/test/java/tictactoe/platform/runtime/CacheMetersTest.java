package tictactoe.platform.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import org.junit.jupiter.api.Test;

class CacheMetersTest {
    @Test
    void theyAreThoseOfMicrometersOwnBinder() {
        var cache = Caffeine.newBuilder()
                .maximumSize(2)
                .executor(Runnable::run)
                .recordStats()
                .build(key -> key);
        var ours = new SimpleMeterRegistry();
        var micrometers = new SimpleMeterRegistry();
        new Meters(ours).watch("channels", cache);
        CaffeineCacheMetrics.monitor(micrometers, cache, "channels");

        List.of(1, 1, 2, 3, 4, 5).forEach(cache::get);

        assertThat(readings(ours)).isNotEmpty().containsExactlyInAnyOrderElementsOf(readings(micrometers));
    }

    private static List<String> readings(MeterRegistry registry) {
        return registry.getMeters().stream()
                .map(meter -> meter.getId() + " " + meter.measure())
                .toList();
    }
}
