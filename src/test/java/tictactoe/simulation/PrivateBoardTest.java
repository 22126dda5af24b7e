package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.game.Ending.Cause;
import tictactoe.game.Fixtures;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Route;

/** A private board has only its clicks, and their tokens. */
class PrivateBoardTest extends ScriptedCase {
    @BeforeEach
    void begin() {
        open(Fixtures.START);
        world.start();
    }

    @AfterEach
    void nothingWentByTheChannel() {
        assertThat(world.network.where(request -> request.isByChannel() && request.channel != 0))
                .isEmpty();
        assertThat(saying("")).isEmpty();
    }

    @Test
    void aTurnThatCouldNotShowIsPutAsideAndCanBeResumedOnceTheTokenHasExpired() {
        Message board = startPrivately();
        new Crowd(world).press(Fixtures.ALICE, board, board.button(Action.CELL).orElseThrow());
        world.network.usualFate = request -> request.route instanceof Route.TokenEdit ? Fate.LOST : Fate.LANDS;
        time.runFor(Duration.ofMillis(Interaction.TOKEN_MILLIS).plusMinutes(2));
        assertThat(cause()).contains(Cause.PUT_ASIDE);
        assertThat(board.text()).contains("is thinking");
        assertThat(new Settling(world).isAtRest()).isTrue();

        press(Fixtures.ALICE, board, Action.CELL);
        press(Fixtures.ALICE, board, Action.RESUME);

        assertThat(matches().get(1).game().orElseThrow().history().length()).isEqualTo(2);
        assertThat(MatchInvariants.shows(world, newest(), matches().get(1))).isTrue();
    }

    @Test
    void aDismissedBoardComesBackAfterItWasPutAside() {
        startPrivately().deleted = true;
        time.runFor(Duration.ofMinutes(1));

        new Crowd(world)
                .press(
                        Fixtures.ALICE,
                        world.discord.privateMessageIn(HERE.channel()),
                        ButtonId.of(Action.SHOW_BOARD, match().id()));
        time.runFor(MOMENT);

        assertThat(newest().button(Action.RESUME)).isPresent();
    }

    @Test
    void aReplyThatWasLostIsNotPostedInsteadAndHoldsNoSeat() {
        world.network.next(Route.Callback.class, Fate.LOST);
        new Crowd(world).startPrivately(Fixtures.ALICE, HERE, Level.MEDIUM);
        time.runFor(Duration.ofSeconds(15));

        assertThat(startPrivately().button(Action.CELL)).isPresent();
    }

    @Test
    void oneThatShowBoardMayHaveShownIsNotCalledOffWithItsLostFirstReply() {
        world.network.next(Route.Callback.class, Fate.LOST);
        new Crowd(world).startPrivately(Fixtures.ALICE, HERE, EngineName.MINIMAX);
        new Crowd(world).startPrivately(Fixtures.ALICE, HERE, EngineName.MINIMAX);
        Message offer = awaitMessage();
        world.network.next(Route.Callback.class, Fate.ANSWER_LOST);
        press(Fixtures.ALICE, offer, Action.SHOW_BOARD);
        Message board = newest();
        time.runFor(Duration.ofSeconds(15));

        press(Fixtures.ALICE, board, Action.CELL);
        assertThat(match().game().orElseThrow().history().length()).isEqualTo(2);
    }

    private Message startPrivately() {
        new Crowd(world).startPrivately(Fixtures.ALICE, HERE, EngineName.MINIMAX);
        time.runFor(MOMENT);
        return newest();
    }
}
