package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.feature.tournament.Tournament.Phase;
import tictactoe.rules.Variant;

class TournamentTest {
    private static final Tournament OPEN = new Tournament(
            1, VENUE, ALICE, Variant.VANISHING, Duration.ofSeconds(30), START.plusSeconds(900), Phase.OPEN);

    @ParameterizedTest
    @CsvSource({"899, false, OPEN", "900, false, OVER", "900, true, CLOSED", "1079, true, CLOSED", "1080, true, OVER"})
    void gamesInPlayHoldItForThreeMinutesAtMost(int seconds, boolean gamesInPlay, Phase phase) {
        Instant now = START.plusSeconds(seconds);
        assertThat(OPEN.at(now, gamesInPlay).phase()).isEqualTo(phase);
        assertThat(OPEN.isOpenAt(now)).isEqualTo(phase == Phase.OPEN);
    }

    @Test
    void endingItEarlyStartsTheThreeMinutesOnce() {
        Tournament closed = OPEN.closedAt(START);
        assertThat(closed.isOpenAt(START.minusSeconds(1))).isFalse();
        assertThat(closed.closedAt(START.plusSeconds(60)).countsUntil()).isEqualTo(START.plusSeconds(180));
        assertThat(OPEN.closedAt(START.plusSeconds(1000)).countsUntil()).isEqualTo(START.plusSeconds(1080));
    }

    @Test
    void oneThatIsOverStaysOver() {
        assertThat(OPEN.closedAt(START).at(START, false).at(START, true).phase())
                .isEqualTo(Phase.OVER);
    }
}
