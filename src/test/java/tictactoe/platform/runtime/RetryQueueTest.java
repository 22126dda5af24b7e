package tictactoe.platform.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tictactoe.platform.db.StoreException;

class RetryQueueTest {
    @AutoClose
    private final RetryQueue retries = new RetryQueue("test", Duration.ZERO);

    private final List<String> runs = new CopyOnWriteArrayList<>();

    @Test
    void aTaskThatMeetsAnOutageIsRepeatedBeforeTheNextBegins() {
        retries.execute(() -> {
            runs.add("first");
            if (runs.size() < 3) {
                throw new StoreException("locked", null, false);
            }
        });
        retries.execute(() -> runs.add("second"));

        eventually(() -> assertThat(runs).containsExactly("first", "first", "first", "second"));
    }

    @Test
    void anyOtherFailureIsNotTriedAgain() {
        retries.execute(() -> {
            runs.add("first");
            throw new IllegalStateException("a bug");
        });
        retries.execute(() -> runs.add("second"));

        eventually(() -> assertThat(runs).containsExactly("first", "second"));
    }
}
