package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.common.Availability;
import tictactoe.feature.tournament.Tournament.Phase;

class TournamentTest {
    private static final Tournament OPEN = Tournament.open(1, VENUE, ALICE, TournamentFixture.planFor(START), START);

    @ParameterizedTest
    @CsvSource({"899, false, OPEN", "900, false, OVER", "900, true, CLOSED", "1079, true, CLOSED", "1080, true, OVER"})
    void gamesInPlayHoldItForThreeMinutesAtMost(int seconds, boolean gamesInPlay, Phase phase) {
        Instant now = START.plusSeconds(seconds);
        assertThat(OPEN.at(now, gamesInPlay, up(span(0, seconds))).phase()).isEqualTo(phase);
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
        Availability up = up(span(0, 0));
        assertThat(OPEN.closedAt(START).at(START, false, up).at(START, true, up).phase())
                .isEqualTo(Phase.OVER);
    }

    @Test
    void theThreeMinutesStandStillInACutAndTheirEndMoves() {
        Tournament inCut = OPEN.at(START.plusSeconds(1100), true, up(span(0, 1070)));
        assertThat(inCut.phase()).isEqualTo(Phase.CLOSED);

        Tournament after = inCut.at(START.plusSeconds(1119), true, up(span(0, 1070), span(1110, 1119)));
        assertThat(after.phase()).isEqualTo(Phase.CLOSED);
        assertThat(after.countsUntil()).isEqualTo(START.plusSeconds(1120));
        assertThat(after.at(START.plusSeconds(1120), true, up(span(0, 1070), span(1110, 1120)))
                        .phase())
                .isEqualTo(Phase.OVER);
    }

    @Test
    void aLongCutGivesAllThreeBack() {
        Tournament after = OPEN.at(START.plusSeconds(2000), true, up(span(0, 1070), span(2000, 2000)));
        assertThat(after.countsUntil()).isEqualTo(START.plusSeconds(2180));
    }

    private static Availability up(Availability.Span... spans) {
        return new Availability(List.of(spans));
    }

    private static Availability.Span span(int from, int to) {
        return new Availability.Span(START.plusSeconds(from), START.plusSeconds(to), false);
    }
}
