package tictactoe.service.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.CHALLENGE_TIME;
import static tictactoe.game.Fixtures.MOVE_TIME;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.matchOf;

import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.game.Match;
import tictactoe.game.Stage;
import tictactoe.game.Timing;
import tictactoe.standin.ManualClock;

class UnseenTest {
    private final ManualClock clock = new ManualClock();
    private final Unseen unseen = new Unseen(clock);
    private final Match earlier = matchOf(1, duel(4, 0));
    private final Match later = earlier.with(duel(4, 0, 8));
    private Instant reachableSince = clock.instant();

    @Test
    void aTurnThatShowsPromptlyGetsNoMoreTime() {
        unseen.doubt(later);
        unseen.shown(later);

        assertThat(afterOneTimeout()).isEmpty();
    }

    @Test
    void newsOfAnEarlierTurnLeavesALaterOneHidden() {
        unseen.doubt(later);
        unseen.doubt(earlier);
        unseen.shown(earlier);

        assertThat(afterOneTimeout().map(Stage::isLive)).contains(true);
    }

    @Test
    void aTurnThatNeverShowsIsCalledOffAtItsThirdDeadline() {
        for (int deadline = 1; deadline < 3; deadline++) {
            unseen.doubt(later);
            assertThat(afterOneTimeout().map(Stage::isLive)).contains(true);
        }

        assertThat(afterOneTimeout()).contains(later.stage().voided(clock.instant()));
    }

    @Test
    void anOutageUsesUpNoneOfItsClocks() {
        unseen.doubt(later);
        clock.advance(MOVE_TIME.multipliedBy(10));
        reachableSince = clock.instant();

        assertThat(afterOneTimeout().map(Stage::isLive)).contains(true);
    }

    private Optional<Stage> afterOneTimeout() {
        clock.advance(MOVE_TIME);
        return unseen.reprieve(later, new Timing(clock.instant(), MOVE_TIME, CHALLENGE_TIME), reachableSince);
    }
}
