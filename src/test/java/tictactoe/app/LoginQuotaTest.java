package tictactoe.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoginQuotaTest {
    private static final Duration DAY = Duration.ofDays(1);

    @Test
    void withPlentyLeftNobodyWaits() {
        assertThat(new LoginQuota(100, DAY).pauseBefore(16)).isZero();
    }

    @Test
    void withNoneLeftTheWaitLastsUntilTheReset() {
        assertThat(new LoginQuota(0, DAY).pauseBefore(1)).isEqualTo(DAY);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 16, 49, 64, 400})
    void aCrashLoopNeverUsesUpTheDaysLogins(int shards) {
        int remaining = 1000;
        var untilReset = DAY;
        while (remaining > 0) {
            var pause = new LoginQuota(remaining, untilReset).pauseBefore(shards);
            if (pause.compareTo(untilReset) >= 0) {
                break;
            }
            untilReset = untilReset.minus(pause).minusSeconds(1);
            remaining -= shards;
        }

        assertThat(remaining).isGreaterThanOrEqualTo(10);
    }
}
