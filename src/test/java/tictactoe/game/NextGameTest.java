package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CHALLENGE_TIME;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.againstRung;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.settled;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.Variant;

class NextGameTest {
    @Test
    void aWinOrADrawOffersTheRungAboveAndALossTheOneBelow() {
        for (int number = 1; number <= Rung.countOn(Variant.CLASSIC); number++) {
            Rung rung = new Rung(Variant.CLASSIC, number);
            Optional<Rung> above = Rung.find(Variant.CLASSIC, number + 1);
            assertThat(againstRung(rung, 0, 3, 1, 4, 2).nextRung()).isEqualTo(above);
            assertThat(againstRung(rung, 0, 1, 2, 4, 3, 5, 7, 6, 8).nextRung()).isEqualTo(above);
            assertThat(againstRung(rung, 0, 3, 1, 4, 8, 5).nextRung())
                    .isEqualTo(Rung.find(Variant.CLASSIC, number - 1));
        }
    }

    @Test
    void noRungIsOfferedWithoutAResultAgainstOne() {
        Game live = againstBot(Level.MEDIUM, 4, 0);
        assertThat(List.of(live, live.voided(START), wonByX()))
                .allMatch(game -> game.nextRung().isEmpty());
    }

    @Test
    void aRequestForARematchLapsesLikeAChallengeAndCanBeMadeAgain() {
        Instant asking = START.plusSeconds(600);
        Game asked = done(wonByX().askRematch(BOB, timingAt(asking)));
        assertThat(settled(asked, asking.plus(CHALLENGE_TIME).minusMillis(1))).isEqualTo(asked);
        Game lapsed = (Game) settled(asked, asking.plus(CHALLENGE_TIME));
        assertThat(lapsed.ending()).isEqualTo(wonByX().ending());
        assertThat(done(lapsed.askRematch(ALICE, timingAt(asking))).hasRematch(Ending.Rematch.ASKED_BY_X))
                .isTrue();
    }
}
