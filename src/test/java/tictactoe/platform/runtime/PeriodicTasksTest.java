package tictactoe.platform.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class PeriodicTasksTest {
    @Test
    void closingWaitsForTheChoreInHand() throws Exception {
        var tasks = new PeriodicTasks();
        var started = new CompletableFuture<Boolean>();
        var finished = new CompletableFuture<Boolean>();
        var doneAtClose = new CompletableFuture<Boolean>();
        var closing = new Thread(() -> {
            tasks.close();
            doneAtClose.complete(finished.isDone());
        });
        tasks.every(Duration.ofDays(1), () -> {
            started.complete(true);
            // The chore lasts until closing either waits for it or has returned.
            while (closing.getState() != Thread.State.TIMED_WAITING && !doneAtClose.isDone()) {
                Thread.onSpinWait();
            }
            finished.complete(true);
        });
        started.get(10, TimeUnit.SECONDS);

        closing.start();

        assertThat(doneAtClose.get(10, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void anErrorCostsOneRoundAndNoMore() throws InterruptedException {
        var rounds = new CountDownLatch(2);
        try (var tasks = new PeriodicTasks()) {
            tasks.every(Duration.ofMillis(1), () -> {
                rounds.countDown();
                if (rounds.getCount() == 1) {
                    throw new StackOverflowError("a scripted fault");
                }
            });

            assertThat(rounds.await(10, TimeUnit.SECONDS)).isTrue();
        }
    }
}
