package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CHALLENGE_TIME;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.settled;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lineup.Level;

class NextGameTest {
    @ParameterizedTest
    @CsvSource({"EASY, MEDIUM,", "MEDIUM, HARD, EASY", "HARD, UNBEATABLE, MEDIUM", "UNBEATABLE,, HARD"})
    void aWinOrADrawOffersAHarderLevelAndALossAnEasier(Level level, @Nullable Level harder, @Nullable Level easier) {
        assertThat(againstBot(level, 0, 3, 1, 4, 2).nextLevel()).isEqualTo(Optional.ofNullable(harder));
        assertThat(againstBot(level, 0, 1, 2, 4, 3, 5, 7, 6, 8).nextLevel()).isEqualTo(Optional.ofNullable(harder));
        assertThat(againstBot(level, 0, 3, 1, 4, 8, 5).nextLevel()).isEqualTo(Optional.ofNullable(easier));
    }

    @Test
    void noLevelIsOfferedWithoutAResultAgainstALevel() {
        Game live = againstBot(Level.MEDIUM, 4, 0);
        assertThat(List.of(live, live.voided(START), wonByX()))
                .allMatch(game -> game.nextLevel().isEmpty());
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
