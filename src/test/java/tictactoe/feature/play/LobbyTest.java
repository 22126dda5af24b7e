package tictactoe.feature.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.MOVE_TIME;
import static tictactoe.game.Fixtures.done;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.game.First;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.game.Terms;
import tictactoe.lineup.Level;
import tictactoe.match.Occupied;
import tictactoe.match.Seating;
import tictactoe.policy.PolicyFixture;
import tictactoe.rules.Variant;
import tictactoe.standin.ManualClock;

/** Who may start a game, and when, over a real database. */
class LobbyTest {
    private static final int GAMES_PER_CHANNEL = 2;
    private static final int STARTS_PER_MINUTE = 2;

    @AutoClose
    private Playground playground;

    private ManualClock clock;
    private Lobby lobby;
    private Play play;

    @BeforeEach
    void open(@TempDir Path folder) {
        playground = new Playground(folder, GAMES_PER_CHANNEL, STARTS_PER_MINUTE);
        clock = playground.clock;
        lobby = playground.lobby;
        play = playground.play;
    }

    @Test
    void aMoveAndTheBotsAnswerAreOneChange() {
        Match match = done(play.move(from(ALICE), done(playBot(ALICE)).id(), 0, 0));
        assertThat(match.game().orElseThrow().history().cells()).containsExactly(0, 4);
        assertThat(match.version()).isEqualTo(1);
    }

    @Test
    void aMemberPlaysTheBotOnceAtATimeInAChannel() {
        Match match = done(playBot(ALICE));
        assertThat(playBot(ALICE)).isEqualTo(Result.refused(new Occupied(match)));
    }

    @Test
    void aFullChannelHasRoomOnceAClockRunsOut() {
        Instant deadline = done(playBot(ALICE)).stage().deadline();
        done(playBot(BOB));
        assertThat(playBot(CAROL)).isEqualTo(Result.refused(new Seating.ChannelFull(GAMES_PER_CHANNEL, deadline)));
        playground.pass(MOVE_TIME);
        assertThat(playBot(CAROL).ifDone()).isPresent();
    }

    @Test
    void aChallengeCanBeAcceptedWhileItsSenderPlaysTheBot() {
        Match challenge =
                done(lobby.challenge(from(ALICE), Optional.of(BOB), Variant.CLASSIC, First.ME, Terms.USUAL, true));
        done(playBot(ALICE));
        assertThat(done(lobby.accept(from(BOB), challenge.id())).game()).isPresent();
    }

    @Test
    void aStartThatWasNotStoredCountsAgainstNoLimit() {
        Request taken = from(ALICE);
        done(play.leave(
                taken,
                done(lobby.playBot(taken, Level.EASY, Variant.CLASSIC, First.ME, Terms.USUAL))
                        .id(),
                false));

        assertThat(lobby.playBot(taken, Level.EASY, Variant.CLASSIC, First.ME, Terms.USUAL)
                        .ifDone())
                .isEmpty();

        assertThat(playBot(ALICE).ifDone()).isPresent();
    }

    @Test
    void aBoardCannotBePostedAnewWithoutEnd() {
        long match = done(playBot(ALICE)).id();
        for (int post = 0; post < STARTS_PER_MINUTE; post++) {
            done(lobby.revisit(from(ALICE), match));
        }
        assertThat(lobby.revisit(from(ALICE), match))
                .isEqualTo(Result.refused(
                        PolicyFixture.shownTooOften(clock.instant().plusSeconds(60))));
    }

    @Test
    void askingForAnOverdueBoardLeavesItsTimeoutForTheSweepToShow() {
        long match = done(playBot(ALICE)).id();
        playground.pass(MOVE_TIME);

        assertThat(lobby.revisit(from(ALICE), match)).isEqualTo(Result.refused(GameRefusal.PUT_ASIDE));
        assertThat(playground.store.find(match).orElseThrow().isLive()).isTrue();
    }

    @Test
    void tooManyStartsMustWaitOutTheMinute() {
        for (int start = 0; start < STARTS_PER_MINUTE; start++) {
            done(play.leave(from(ALICE), done(playBot(ALICE)).id(), false));
        }
        assertThat(playBot(ALICE))
                .isEqualTo(Result.refused(PolicyFixture.tooSoon(clock.instant().plusSeconds(60))));
        playground.pass(Duration.ofMinutes(1));
        assertThat(playBot(ALICE).ifDone()).isPresent();
    }

    private Result<Match> playBot(long member) {
        return lobby.playBot(from(member), Level.HARD, Variant.CLASSIC, First.ME, Terms.USUAL);
    }

    private Request from(long member) {
        return playground.from(member);
    }
}
