package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.standin.Patience.eventually;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SharedSyncTest {
    private final AtomicInteger syncs = new AtomicInteger();
    private final CompletableFuture<Boolean> disk = new CompletableFuture<>();
    private final SharedSync shared = new SharedSync(() -> {
        syncs.incrementAndGet();
        disk.join();
    });

    @Test
    void withNothingNewNobodyWaits() {
        disk.complete(true);
        shared.noteCommit();

        shared.await();
        shared.await();

        assertThat(syncs).hasValue(1);
    }

    @Test
    void commitsMadeDuringASyncAreNotCoveredByItAndShareTheNext() throws InterruptedException {
        var first = commitAndWait();
        var others = Stream.generate(this::commitAndWait).limit(20).toList();
        assertThat(syncs).hasValue(1);

        disk.complete(true);

        first.join();
        for (var other : others) {
            other.join();
        }
        assertThat(syncs).hasValue(2);
    }

    @Test
    void aSyncThatFailsCoversNothing() {
        disk.completeExceptionally(new IllegalStateException("a scripted fault"));
        shared.noteCommit();

        assertThatThrownBy(shared::await).hasMessageContaining("a scripted fault");
        assertThatThrownBy(shared::await).hasMessageContaining("a scripted fault");
    }

    private Thread commitAndWait() {
        shared.noteCommit();
        var thread = new Thread(shared::await);
        thread.start();
        eventually(() -> assertThat(thread.getState()).isEqualTo(Thread.State.WAITING));
        return thread;
    }
}
