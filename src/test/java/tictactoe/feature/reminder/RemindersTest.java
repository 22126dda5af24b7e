package tictactoe.feature.reminder;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemindersTest {
    @ParameterizedTest
    @CsvSource({"PT1S,", "PT30S,", "PT39S,", "PT40S, PT20S", "PT1M, PT30S", "PT4M, PT2M", "PT5M, PT2M", "P1D, PT2M"})
    void aReminderComesHalfwayOrAfterTwoMinutesButNotUnderFortySeconds(Duration clock, Duration wait) {
        assertThat(Reminders.waitOn(clock)).isEqualTo(Optional.ofNullable(wait));
    }
}
