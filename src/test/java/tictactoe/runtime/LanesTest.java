package tictactoe.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tictactoe.service.store.StoreException;

class LanesTest {
    private static final long CHANNEL = 1;

    @AutoClose
    private final Lanes lanes = new Lanes();

    @Test
    void aChangeThatTheDatabaseKeepsFailingIsTriedThreeTimes() {
        assertThat(attemptsAtAChangeThatThrows(new StoreException("locked", null, false)))
                .isEqualTo(3);
    }

    @Test
    void anyOtherFailureIsNotTriedAgain() {
        assertThat(attemptsAtAChangeThatThrows(new IllegalStateException("a bug")))
                .isOne();
    }

    private int attemptsAtAChangeThatThrows(RuntimeException failure) {
        var attempts = new AtomicInteger();
        lanes.run(CHANNEL, () -> {
            attempts.incrementAndGet();
            throw failure;
        });
        for (int round = 0; round < 10; round++) {
            CompletableFuture.runAsync(() -> {}, lanes.of(CHANNEL)).join();
            lanes.catchUp();
        }
        return attempts.get();
    }
}
