package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.CHALLENGE_TIME;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.settled;
import static tictactoe.game.Fixtures.timingAt;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.common.Result;
import tictactoe.game.Challenge.Status;

class ChallengeTest {
    private static final Timing NOW = timingAt(START);

    private final Challenge toBob = challengeTo(Optional.of(BOB));

    @Test
    void onlyTheChallengedMemberCanAnswer() {
        assertThat(done(toBob.accept(BOB, NOW))).isEqualTo(duel());
        assertThat(toBob.accept(CAROL, NOW)).isEqualTo(Result.refused(GameRefusal.NOT_YOUR_CHALLENGE));
        assertThat(toBob.decline(CAROL)).isEqualTo(Result.refused(GameRefusal.NOT_YOUR_CHALLENGE));
    }

    @Test
    void anyoneButItsSenderCanAcceptAnOpenChallenge() {
        Challenge open = challengeTo(Optional.empty());
        assertThat(done(open.accept(BOB, NOW))).isEqualTo(duel());
        assertThat(open.accept(ALICE, NOW)).isEqualTo(Result.refused(GameRefusal.YOURSELF));
    }

    @Test
    void onlyTheSenderCanWithdraw() {
        assertThat(((Challenge) done(toBob.leave(ALICE, false, START))).status())
                .isEqualTo(Status.WITHDRAWN);
        assertThat(toBob.leave(BOB, false, START)).isEqualTo(Result.refused(GameRefusal.NOT_THE_SENDER));
    }

    @Test
    void aDeclinedChallengeStaysDeclined() {
        Challenge declined = (Challenge) done(toBob.decline(BOB));
        assertThat(declined.status()).isEqualTo(Status.DECLINED);
        assertThat(done(declined.accept(BOB, NOW))).isEqualTo(declined);
    }

    @Test
    void itExpiresAtItsDeadline() {
        assertThat(settled(toBob, START.plus(CHALLENGE_TIME).minusMillis(1))).isEqualTo(toBob);
        assertThat(((Challenge) settled(toBob, START.plus(CHALLENGE_TIME))).status())
                .isEqualTo(Status.EXPIRED);
    }
}
