package tictactoe.api;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class ResultRetryTest extends HostFixture {
    private final List<Instant> calls = new CopyOnWriteArrayList<>();
    private final AtomicBoolean broken = new AtomicBoolean(true);

    @Test
    void onlyTheListenerThatThrewIsCalledAgainAtGrowingPausesForADay() throws Exception {
        host(withTwoListeners());
        Instant end = clock.instant();
        beat(ada, bo, channel);

        var pauses = List.of(waitOutPause(), waitOutPause(), waitOutPause(), nextPause());
        stopHost();
        clock.advance(Duration.ofHours(23));
        host(withTwoListeners());

        assertThat(pauses).map(Duration::toSeconds).containsExactly(1L, 1L, 2L, 4L);
        assertThat(waitOutPause()).isEqualTo(Duration.ofHours(1));
        eventually(() -> assertThat(stored("result_due", Long.class)).isEmpty());
        assertThat(calls)
                .hasSize(6)
                .last()
                .isEqualTo(end.plus(Duration.ofDays(1)).plusSeconds(4));
        assertThat(results).hasSize(1);
    }

    @Test
    void aListenerThatRecoversHearsTheResultOnce() {
        host(withTwoListeners());
        beat(ada, bo, channel);
        Duration pause = nextPause();

        broken.set(false);
        clock.advance(pause);

        eventually(() -> assertThat(stored("result_due", Long.class)).isEmpty());
        assertThat(calls).hasSize(2);
    }

    @Test
    void afterAChangeOfListenersNoneIsTakenForOneThatHasHeard() throws Exception {
        host(withTwoListeners());
        beat(ada, bo, channel);
        waitOutPause();
        stopHost();
        clock.advance(Duration.ofDays(2));
        results.clear();

        host(builder().onResult(results::add).onResult(results::add).onResult(results::add));

        eventually(() -> assertThat(results).hasSize(3));
    }

    private TicTacToe.Builder withTwoListeners() {
        return builder().onResult(this::failWhileBroken).onResult(results::add);
    }

    private void failWhileBroken(GameResult result) {
        calls.add(clock.instant());
        if (broken.get()) {
            throw new IllegalStateException("on purpose");
        }
    }

    private Duration nextPause() {
        eventually(() -> assertThat(stored("result_due", Long.class).orElse(0L)).isGreaterThan(clock.millis()));
        return Duration.ofMillis(stored("result_due", Long.class).orElseThrow() - clock.millis());
    }

    private Duration waitOutPause() {
        Duration pause = nextPause();
        clock.advance(pause);
        return pause;
    }
}
