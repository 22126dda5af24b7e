package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.common.Availability;
import tictactoe.rules.Variant;

class SignUpTest {
    private static final SignUp OPEN = SignUp.open(1, VENUE, ALICE, TournamentFixture.planFor(START));

    @ParameterizedTest
    @CsvSource({"-1, OPEN", "0, STARTED", "3600, STARTED", "3601, MISSED"})
    void itStartsUpToAnHourLate(int seconds, SignUp.Status status) {
        Instant now = START.plusSeconds(seconds);
        assertThat(twiceAt(OPEN, now).status()).isEqualTo(status);
    }

    @Test
    void itWaitsForASignOfLifeAndThenForItsPaint() {
        Instant now = START.plusSeconds(5);
        assertThat(OPEN.at(now, Optional.empty(), upUntil(START.minusSeconds(1)), true))
                .isEqualTo(OPEN);
        SignUp starting = OPEN.at(now, Optional.empty(), upUntil(now), true);
        assertThat(starting.status()).isEqualTo(SignUp.Status.STARTING);
        assertThat(starting.at(now, Optional.empty(), upUntil(now), false)).isEqualTo(starting);
        assertThat(starting.at(now.plusSeconds(61), Optional.empty(), upUntil(now), true))
                .isEqualTo(starting);
    }

    @Test
    void itsHourCountsFromTheEndOfATournamentThatIsInItsWay() {
        Tournament running = Tournament.open(
                2, VENUE, ALICE, new Plan(Variant.CLASSIC, Duration.ofSeconds(30), START, Duration.ofHours(2)), START);
        SignUp delayed = OPEN.at(START, Optional.of(running), upUntil(START), true);
        Instant last = running.countsUntil().plusSeconds(3600);

        assertThat(delayed.status()).isEqualTo(SignUp.Status.DELAYED);
        assertThat(twiceAt(delayed, last).status()).isEqualTo(SignUp.Status.STARTED);
        assertThat(twiceAt(delayed, last.plusSeconds(1)).status()).isEqualTo(SignUp.Status.MISSED);
        assertThat(delayed.startedAt(last).closesAt()).isEqualTo(last.plusSeconds(900));
    }

    @ParameterizedTest
    @CsvSource({"PT16M, 7", "P6DT23H, 7", "P7D, 14", "P8D, 14"})
    void nextWeekIsTheNextTimeThatItsHourComesRound(Duration since, int days) {
        assertThat(OPEN.plan().nextWeek(START.plus(since)))
                .isEqualTo(TournamentFixture.planFor(START.plus(Duration.ofDays(days))));
    }

    private static SignUp twiceAt(SignUp signUp, Instant now) {
        return signUp.at(now, Optional.empty(), upUntil(now), true).at(now, Optional.empty(), upUntil(now), true);
    }

    private static Availability upUntil(Instant end) {
        return new Availability(List.of(new Availability.Span(Instant.EPOCH, end, false)));
    }
}
