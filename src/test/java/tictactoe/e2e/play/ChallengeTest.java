package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

class ChallengeTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void aChallengePingsOnlyItsTarget() {
        var challenge = challenge(ada, bo, channel);

        assertThat(challenge.pinged()).containsExactly(bo.mention());
        assertThat(challenge.text()).contains(ada.mention());
        assertThat(challenge.controls()).containsExactly("Accept", "Decline", "Withdraw");
    }

    @Test
    void acceptingTurnsTheSameMessageIntoTheBoard() {
        var challenge = challenge(ada, bo, channel);

        bo.press(challenge, "Accept");

        assertThat(challenge.board()).isEqualTo(EMPTY);
        assertThat(challenge.text()).contains(ada.mention(), bo.mention());
        assertThat(channel.messages()).containsExactly(challenge);
    }

    @Test
    void onlyTheTargetAnswersAndOnlyTheSenderWithdraws() {
        var challenge = challenge(ada, bo, channel);

        assertRefused(channel, () -> ada.press(challenge, "Accept"));
        assertRefused(channel, () -> cy.press(challenge, "Accept"));
        assertRefused(channel, () -> cy.press(challenge, "Decline"));
        assertRefused(channel, () -> bo.press(challenge, "Withdraw"));
        assertRefused(channel, () -> cy.press(challenge, "Withdraw"));
    }

    @Test
    void aDeclinedChallengeIsClosedAndAnotherMayBeSent() {
        var challenge = challenge(ada, bo, channel);

        bo.press(challenge, "Decline");

        assertThat(challenge.controls()).isEmpty();
        assertThat(challenge.text()).containsIgnoringCase("declined");
        assertThat(challenge(ada, cy, channel).controls()).contains("Accept");
    }

    @Test
    void aWithdrawnChallengeCannotBeAcceptedFromASlowPhone() {
        var challenge = challenge(ada, bo, channel);
        var accept = challenge.button("Accept");

        ada.press(challenge, "Withdraw");
        bo.click(challenge, accept);

        assertThat(challenge.controls()).isEmpty();
        assertThat(challenge.cells()).isEmpty();
        assertThat(challenge.text()).containsIgnoringCase("withdr");
    }

    @Test
    void anOpenChallengePingsNobodyAndAnyoneButItsSenderMayTakeIt() {
        var challenge = openChallenge(ada, channel);
        assertThat(challenge.pinged()).isEmpty();
        assertRefused(channel, () -> ada.press(challenge, "Accept"));

        cy.press(challenge, "Accept");
        playInTurn(challenge, ada, cy, 1, 5);

        assertThat(challenge.board()).isEqualTo("x...o....");
    }

    @Test
    void ofTwoWhoAcceptAtOnceOnlyOneGetsTheSeat() {
        var challenge = openChallenge(ada, channel);
        var accept = challenge.button("Accept");

        CompletableFuture.allOf(bo.clickAsync(challenge, accept), cy.clickAsync(challenge, accept))
                .join();
        ada.play(challenge, 1);

        assertThat(List.of(bo, cy))
                .filteredOn(member -> challenge.text().contains(member.mention()))
                .hasSize(1);
    }

    @Test
    void inAChannelAMemberMayHaveOneChallengeWaitingForEachOpponentAndOneForAnyone() {
        var toBo = challenge(ada, bo, channel);
        challenge(ada, cy, channel);
        var open = openChallenge(ada, channel);
        BOT.awaitReceipts();

        assertThat(assertRefused(
                                channel,
                                () -> ada.command(channel, "tictactoe")
                                        .with("opponent", bo)
                                        .send())
                        .text())
                .contains("/" + toBo.id());
        assertThat(assertRefused(
                                channel,
                                () -> ada.command(channel, "tictactoe")
                                        .with("open", true)
                                        .send())
                        .text())
                .contains("/" + open.id());
        assertThat(challenge(ada, bo, guild.channel()).controls()).contains("Accept");
    }

    @Test
    void aChallengeBindsNobodyUntilItIsAccepted() {
        challenge(ada, bo, channel);

        assertThat(botGame(ada, channel).board()).isEqualTo(EMPTY);
        assertThat(botGame(bo, channel).board()).isEqualTo(EMPTY);
    }

    @Test
    void itCanBeAcceptedWhileBothSidesPlayTheBotHere() {
        var challenge = challenge(ada, bo, channel);
        botGame(ada, channel);
        botGame(bo, channel);

        bo.press(challenge, "Accept");

        assertThat(challenge.board()).isEqualTo(EMPTY);
    }

    @Test
    void theSenderCanGiveTheFirstMoveAway() {
        var game = posted(ada.command(channel, "tictactoe")
                .with("opponent", bo)
                .with("first", "opponent")
                .send());
        bo.press(game, "Accept");

        assertRefused(channel, () -> ada.play(game, 1));
        bo.play(game, 1);

        assertThat(game.board()).isEqualTo("x........");
    }

    @Test
    void otherwiseTheFirstMoveIsDrawnByLot() {
        var senderStarted = Stream.generate(() -> {
            var game = posted(ada.command(guild.channel(), "tictactoe")
                    .with("opponent", bo)
                    .send());
            bo.press(game, "Accept");
            return !ada.play(game, 1).isPrivate();
        });

        assertThat(senderStarted.limit(20)).contains(true, false);
    }

    @Test
    void aSenderIsPingedOnceIfTheAcceptanceTookOverThirtySeconds() {
        var prompt = challenge(cy, bo, guild.channel());
        var late = challenge(ada, bo, channel);
        BOT.letTimePass(Duration.ofSeconds(30));
        bo.press(prompt, "Accept");
        BOT.letTimePass(Duration.ofSeconds(1));

        var ping = channel.postedAfter(() -> bo.press(late, "Accept"));
        playInTurn(late, ada, bo, 1, 5);

        assertThat(ping.pinged()).containsExactly(ada.mention());
        assertThat(channel.messages()).containsExactly(late, ping);
        assertThat(prompt.channel().messages()).containsExactly(prompt);
    }
}
