package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.game.Ending;
import tictactoe.game.Fixtures;
import tictactoe.game.Match;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Input;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.Route;
import tictactoe.rules.Variant;

/** A member gets one answer, and gets it whole. Discord gets no request that it has forbidden. */
class AnswersTest extends ScriptedCase {
    @BeforeEach
    void begin() {
        open(Fixtures.START);
    }

    @ParameterizedTest
    @EnumSource(names = {"LOST", "LIMITED"})
    void aDeferredAnswerIsEditedAgain(Fate fate) {
        world.start();
        world.network.next(Route.TokenEdit.class, fate);

        new Bystanders(world).watch(Fixtures.ALICE, HERE);
        time.runFor(Duration.ofSeconds(30));

        assertThat(world.network.awaitsScriptedRequest()).isFalse();
        assertThat(newest().isThinking()).isFalse();
    }

    @Test
    void aDeferredAnswerOutlivesMinutesOfServerErrors() {
        world.start();
        new Bystanders(world).watch(Fixtures.ALICE, HERE);
        Message answer = awaitMessage();

        world.stopDiscord(200_000);
        time.runFor(Duration.ofMinutes(5));

        assertThat(answer.isThinking()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 30, 300})
    void aTournamentThatIsAskedForTwiceHasOneSetOfStandings(int millisApart) {
        world.start();

        twice(millisApart, new Input.Typed("tournament", false, Options.of("", Map.of())));

        assertThat(saying("")).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"TOURNAMENT", "SHOW_BOARD", "SHARE_STATS"})
    void aDoubleClickMakesOneMessage(Action action) {
        duel();
        long subject = switch (action) {
            case TOURNAMENT -> Variant.DEFAULT.code();
            case SHOW_BOARD -> match().id();
            default -> Fixtures.ALICE;
        };

        twice(
                30,
                new Input.Click(
                        ButtonId.of(action, subject).toString(),
                        world.discord.privateMessageIn(HERE.channel()).id,
                        Optional.empty(),
                        Optional.empty()));

        assertThat(saying("")).as("the board, and one more").hasSize(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"BAN", "GLOBAL_LIMIT"})
    void nothingThatItBindsIsSentUntilItEnds(Fault fault) {
        Message board = duel();
        loseTheTokens();
        world.faults.begin(fault, Faults.ALL, 100_000);
        new Moderator(world).hasDailyPostIn(Venues.inGuild(1), false);
        time.runFor(Duration.ofSeconds(10));

        new Crowd(world).start(Fixtures.CAROL, HERE, Optional.empty(), Optional.empty());
        new Settling(world).settle();

        assertThat(Invariants.brokenIn(world)).isEmpty();
        assertThat(world.matchIn(board.body()).map(Match::isLive)).contains(false);
        assertThat(saying(DailyPostInvariants.WORDS)).hasSize(1);
        if (fault == Fault.GLOBAL_LIMIT) {
            assertThat(world.discord.interactions.lastEntry().getValue().answered)
                    .isTrue();
        }
    }

    @Test
    void afterABanClocksWaitUntilDiscordIsKnownToAnswer() {
        Message board = duel();
        world.faults.begin(Fault.BAN, Faults.ALL, 10_000);
        new Crowd(world).start(Fixtures.CAROL, HERE, Optional.empty(), Optional.empty());
        time.runFor(Duration.ofSeconds(8));
        world.stopDiscord(90_000);
        press(Fixtures.ALICE, board, Action.CELL);

        time.runFor(Duration.ofSeconds(85));
        assertThat(cause()).isEmpty();
        new Settling(world).settle();
        assertThat(cause()).contains(Ending.Cause.ABANDONED);
    }

    private void twice(int millisApart, Input input) {
        world.interact(Fixtures.ALICE, HERE, input);
        time.runFor(Duration.ofMillis(millisApart));
        world.interact(Fixtures.ALICE, HERE, input);
        time.runFor(Duration.ofSeconds(15));
    }
}
