package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** Challenges between members who are never there together. */
class SlowChallengeTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void aChallengeAndARematchOfferLastAsLongAsTheirClock() {
        var game = posted(challengeOn("1d", ada, bo, channel));
        BOT.letTimePass(Duration.ofHours(23));
        bo.press(game, "Accept");
        playInTurn(game, bo, ada, 1, 4, 2, 5, 3);

        ada.press(game, "Rematch");
        BOT.letTimePass(Duration.ofHours(23));

        assertThat(posted(bo.press(game, "Rematch")).board()).isEqualTo(EMPTY);
    }

    @Test
    void onlyItsTargetSendsAnExpiredChallengeBackAndOnTheSameTerms() {
        var missed = posted(challengeOn("1h", ada, bo, channel));
        BOT.letTimePass(Duration.ofMinutes(61));
        eventually(() -> assertThat(missed.controls()).containsExactly("Challenge back"));
        assertRefused(channel, () -> ada.press(missed, "Challenge back"));
        assertRefused(channel, () -> cy.press(missed, "Challenge back"));

        var back = posted(bo.press(missed, "Challenge back"));

        assertThat(back.pinged()).containsExactly(ada.mention());
        assertThat(back.text()).contains("misere", "Not rated · 1 h", bo.mention() + " moves first");
        assertThat(told(bo.press(missed, "Challenge back")).text()).contains("already have a challenge");
        ada.press(back, "Accept");
        assertThat(back.board()).isEqualTo(EMPTY);
    }

    @Test
    void aChallengeIsNotSentBackToAMemberWhoTakesNone() {
        var missed = challenge(ada, bo, channel);
        told(ada.command(channel, "preferences challenges").with("allow", false).send());
        BOT.letTimePass(TOO_LONG);
        eventually(() -> assertThat(missed.controls()).contains("Challenge back"));

        assertThat(told(bo.press(missed, "Challenge back")).text()).contains("not to be challenged");
    }

    @Test
    void slowMatchesNeitherFillAChannelNorAreKeptOutOfAFullOne() {
        moderate(ada, channel, "limits", Map.of("games-per-channel", 1));
        var slow = posted(challengeOn("1h", ada, bo, channel));
        botGame(cy, channel);

        posted(challengeOn("1d", ada, cy, channel));
        bo.press(slow, "Accept");
        playInTurn(slow, bo, ada, 1, 4, 2, 5, 3);
        ada.press(slow, "Rematch");
        posted(bo.press(slow, "Rematch"));

        assertThat(told(challengeOn("5m", bo, cy, channel)).text()).contains("reached its limit");
    }

    @Test
    void aTwentyFirstIsRefusedOnAServerAndInAChat() {
        for (var place : List.of(channel, discord.groupDm())) {
            for (int sent = 0; sent < 20; sent++) {
                posted(challengeOn("1d", ada, discord.member("rival"), place));
            }

            assertThat(told(challengeOn("1d", ada, bo, place)).text()).contains("(20)");
        }
    }

    @Test
    void aSlowChallengeSaysWhereTheBotCannotPing() {
        var hidden = guild.channel();
        hidden.hideFromBot();

        for (var place :
                List.of(discord.dmBetweenFriends(), discord.guildWithoutBot().channel(), hidden)) {
            assertThat(challengeOn("1h", ada, bo, place).text()).contains("cannot ping");
            assertThat(challengeOn("5m", ada, cy, place).text()).doesNotContain("cannot ping");
        }
        assertThat(challengeOn("1h", ada, bo, channel).text()).doesNotContain("cannot ping");
    }

    @Test
    void aPublicBoardIsPostedAnewOnlyInItsOwnChannel() {
        var waiting = posted(challengeOn("1d", ada, bo, channel));
        var offer = told(challengeOn("1d", ada, bo, channel));
        var show = offer.button("Show board");
        BOT.awaitReceipts();
        var elsewhere = guild.channel();

        var pointer = told(ada.click(told(ada.command(elsewhere, "help").send()), show));

        assertThat(pointer.text()).contains(channel.mention(), "/" + waiting.id());
        assertThat(elsewhere.messages()).isEmpty();
        assertRefused(channel, () -> cy.click(offer, show));
        assertThat(posted(bo.click(offer, show)).controls()).contains("Accept");
    }

    private static Answer challengeOn(String clock, Member sender, Member target, Channel place) {
        return sender.command(place, "tictactoe")
                .with("opponent", target)
                .with("clock", clock)
                .with("first", "opponent")
                .with("board", "misere")
                .with("rated", false)
                .send();
    }
}
