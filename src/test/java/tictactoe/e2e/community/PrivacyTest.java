package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Opting out of challenges, and being forgotten. */
class PrivacyTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void aMemberWhoOptedOutCannotBeChallengedAnywhereButCanStillPlay() {
        allowChallenges(bo, false);
        BOT.restart();

        for (var place : List.of(channel, discord.guild().channel(), discord.groupDm())) {
            assertThat(assertRefused(place, ada.command(place, "tictactoe").with("opponent", bo)::send)
                            .text())
                    .contains("not to be challenged");
        }
        assertRefused(channel, () -> ada.userMenu(channel, "Play tic-tac-toe", bo));
        assertOver(beat(bo, ada, channel));

        allowChallenges(bo, true);
        assertThat(challenge(ada, bo, channel).controls()).contains("Accept");
    }

    @Test
    void nothingIsErasedWithoutConfirm() {
        beat(ada, bo, channel);

        var question = told(ada.command(channel, "preferences forget").send());

        assertThat(question.controls()).containsExactly("Confirm");
        assertThat(stats(ada, channel)).contains("1662?");
    }

    @Test
    void forgettingEndsLiveGamesAndChallengesEverywhere() {
        var game = duel(ada, bo, channel, 1, 5);
        var solo = botGame(ada, discord.dmWithBot());
        var sent = openChallenge(ada, discord.guild().channel());
        var received = challenge(cy, ada, guild.channel());

        forget(ada);

        eventually(() -> {
            assertOver(game);
            assertOver(solo);
            assertThat(List.of(sent, received)).flatMap(Message::controls).isEmpty();
        });
        assertThat(List.of(game, solo, sent, received))
                .map(Message::text)
                .noneMatch(text -> text.contains(ada.mention()));
        assertThat(duel(bo, ada, channel).board()).isEqualTo(EMPTY);
    }

    @Test
    void forgettingErasesRatingsAndPreferencesAndLeavesTheOpponentsRecordWhole() {
        beat(ada, bo, channel);
        allowChallenges(ada, false);
        ada.command(channel, "difficulty").with("level", "hard").send();
        var opponentsStats = stats(bo, channel);

        forget(ada);

        assertThat(stats(ada, channel)).contains("No finished games");
        assertThat(stats(bo, channel)).isEqualTo(opponentsStats).contains("1338?");
        assertThat(bo.command(channel, "leaderboard").send().text())
                .contains(bo.mention())
                .doesNotContain(ada.mention());
        assertThat(challenge(bo, ada, channel).controls()).contains("Accept");
        assertThat(botGame(ada, channel).text()).contains("medium");
    }

    @Test
    void anOldBoardCanBeReviewedWithoutTheirNameButNotPlayedAgain() {
        var game = beat(ada, bo, channel);

        forget(ada);

        assertThat(told(bo.press(game, "Review")).text())
                .contains("a former player", bo.mention())
                .doesNotContain(ada.mention());
        assertThat(assertRefused(channel, () -> bo.press(game, "Rematch")).text())
                .contains("erased");
        assertRefused(channel, () -> ada.press(game, "Rematch"));
    }

    private void allowChallenges(Member member, boolean allow) {
        told(member.command(channel, "preferences challenges")
                .with("allow", allow)
                .send());
    }

    private void forget(Member member) {
        var question = told(member.command(channel, "preferences forget").send());
        member.press(question, "Confirm");
        assertThat(question.text()).contains("has been erased");
    }
}
