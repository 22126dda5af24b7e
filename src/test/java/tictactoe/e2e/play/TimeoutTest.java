package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.lineWith;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;

class TimeoutTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    private static final Duration FOUR_MINUTES = Duration.ofMinutes(4);

    @Test
    void theMemberWhoRunsOutOfTimeLosesAndThePositionStays() {
        var game = duel(ada, bo, channel, 1, 5);

        BOT.letTimePass(TOO_LONG);

        eventually(() -> assertOver(game));
        assertThat(game.grid()).isEqualTo("x...o....");
        assertThat(game.text()).containsIgnoringCase("time");
        assertThat(lineWith("wins", game)).containsPattern(bo.mention() + "[^<]*wins");
    }

    @Test
    void beforeBothHaveMovedNobodyWins() {
        var game = duel(ada, bo, channel, 1);

        BOT.letTimePass(TOO_LONG);

        eventually(() -> assertOver(game));
        assertThat(game.text()).doesNotContainIgnoringCase("wins");
    }

    @Test
    void everyMoveStartsANewClock() {
        var game = duel(ada, bo, channel, 1, 5);

        BOT.letTimePass(FOUR_MINUTES);
        ada.play(game, 2);
        BOT.letTimePass(FOUR_MINUTES);
        bo.play(game, 3);

        assertThat(game.board()).isEqualTo("xxo.o....");
        assertThat(game.text())
                .contains("<t:" + BOT.clock().instant().plusSeconds(300).getEpochSecond() + ":R>");
    }

    @Test
    void refusedAndStaleClicksBuyNoTime() {
        var game = duel(ada, bo, channel);
        var stale = game.cell(9);
        playInTurn(game, ada, bo, 1, 5);

        // The reminder comes first, or the refusal would seem to have posted it.
        channel.postedAfter(() -> BOT.letTimePass(FOUR_MINUTES));
        assertRefused(channel, () -> bo.play(game, 2));
        ada.click(game, stale);
        BOT.letTimePass(TOO_LONG.minus(FOUR_MINUTES));

        eventually(() -> assertOver(game));
    }

    @Test
    void aMoveAfterTheDeadlineIsNotPlayed() {
        var game = duel(ada, bo, channel, 1, 5);
        var cell = game.cell(2);

        BOT.letTimePass(TOO_LONG);
        ada.click(game, cell);

        eventually(() -> assertOver(game));
        assertThat(game.board()).isEqualTo("x...o....");
    }

    @Test
    void aChallengeExpires() {
        var challenge = challenge(ada, bo, channel);
        var accept = challenge.button("Accept");

        BOT.letTimePass(TOO_LONG);
        eventually(() -> assertThat(challenge.controls()).containsExactly("Challenge back"));
        bo.click(challenge, accept);

        assertThat(challenge.cells()).isEmpty();
        assertThat(challenge.text()).containsIgnoringCase("expired");
    }

    @Test
    void theHostSetsTheTwoTimesApart() {
        BOT.restartWith(Map.of("TICTACTOE_CHALLENGE_TIMEOUT", "10s", "TICTACTOE_MOVE_TIMEOUT", "1h"));
        var game = duel(ada, bo, channel);
        var challenge = openChallenge(cy, channel);

        BOT.letTimePass(Duration.ofSeconds(11));
        eventually(() -> assertThat(challenge.controls()).isEmpty());
        BOT.letTimePass(TOO_LONG);
        ada.play(game, 1);

        assertThat(game.board()).isEqualTo("x........");
    }

    @Test
    void aTimeoutShowsEvenAfterTheLastTokenHasDied() {
        var game = duel(ada, bo, channel, 1, 5);
        discord.expireTokens();

        BOT.letTimePass(TOO_LONG);

        eventually(() -> assertOver(game));
    }

    @Test
    void aDeletedBoardStillFreesItsPlayer() {
        botGame(ada, channel).delete();

        BOT.letTimePass(TOO_LONG);

        assertThat(botGame(ada, channel).board()).isEqualTo(EMPTY);
    }
}
