package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.lineWith;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.pair;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class TournamentTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");
    private final Member di = discord.member("di");

    @Test
    void theSecondToJoinGetsTheBoardAndOnlyTheOneWhoWaitedIsPinged() {
        var standings = open();

        assertThat(told(ada.press(standings, "Join")).text()).contains("waiting");
        var game = posted(bo.press(standings, "Join"));

        assertThat(game.pinged()).containsExactly(ada.mention());
        eventually(() -> assertThat(told(bo.press(standings, "Join")).text()).contains("/" + game.id()));
    }

    @Test
    void aWinShowsOnTheBoardAndInTheStandings() {
        var standings = open();

        var game = win(ada, bo, standings);

        assertThat(game.controls()).contains("Next game").doesNotContain("Rematch");
        assertThat(game.text()).contains(ada.mention() + " **1.**", bo.mention() + " **2.**", "/" + standings.id());
        BOT.letTimePass(Duration.ofSeconds(10));
        eventually(() -> assertThat(standings.text()).contains("**1.** " + ada.mention() + " **2**"));
        assertThat(standings.pinged()).isEmpty();
    }

    @Test
    void twoWhoHaveJustPlayedWaitTwentySecondsForSomeoneElse() {
        var standings = open();
        var first = win(ada, bo, standings);
        pair(cy, di, standings);
        told(ada.press(first, "Next game"));
        told(bo.press(first, "Next game"));

        var second = channel.postedAfter(() -> BOT.letTimePass(Duration.ofSeconds(21)));

        assertThat(second.pinged()).containsExactlyInAnyOrder(ada.mention(), bo.mention());
        playInTurn(second, bo, ada, 5);
    }

    @Test
    void nobodyIsPairedAfterLeaving() {
        var standings = open();
        ada.press(told(ada.press(standings, "Join")), "Leave");

        assertThat(told(bo.press(standings, "Join")).text()).contains("waiting");
    }

    @Test
    void leavingBeforeBothHaveMovedGivesThePointsOnceAndNoRating() {
        var standings = open();
        bo.press(told(bo.press(pair(ada, bo, standings), "Abort")), "Confirm");
        bo.press(told(bo.press(pair(ada, bo, standings), "Abort")), "Confirm");

        var podium = channel.postedAfter(() -> ada.press(standings, "End"));

        eventually(() -> assertThat(podium.text()).contains("🥇 " + ada.mention() + " **2**"));
        assertThat(stats(ada, channel)).doesNotContain("Rating");
    }

    @Test
    void beingForgottenIsNoWayToForfeitAgain() {
        var standings = open();
        bo.press(told(bo.press(pair(ada, bo, standings), "Abort")), "Confirm");

        bo.press(told(bo.command(channel, "preferences forget").send()), "Confirm");

        assertThat(told(bo.press(standings, "Join")).text()).contains("cannot join it again");
    }

    @Test
    void itEndsOnTimeAcrossARestartAndTheWinnerGetsATitle() {
        var standings = open();
        win(ada, bo, standings);
        win(ada, cy, standings);
        BOT.stop();
        BOT.clock().advance(Duration.ofMinutes(16));

        var podium = channel.postedAfter(BOT::restart);

        eventually(() -> assertThat(podium.text()).contains("🥇 " + ada.mention() + " **4**"));
        eventually(() -> assertThat(standings.controls()).isEmpty());
        assertThat(stats(ada, channel)).contains("Tournaments won: 1");
    }

    @Test
    void aGameInPlayAtTheEndStillCounts() {
        var standings = open();
        var game = pair(ada, bo, standings);
        var join = standings.button("Join");
        told(ada.press(standings, "End"));
        assertThat(told(cy.click(standings, join)).text()).contains("no more games");

        var podium = channel.postedAfter(() -> playInTurn(game, ada, bo, 1, 4, 2, 5, 3));

        eventually(() -> assertThat(podium.text()).contains("🥇 " + ada.mention()));
        assertThat(stats(ada, channel)).as("a win against one other").doesNotContain("Tournaments won");
    }

    @Test
    void onlyTheOpenerOrAModeratorEndsIt() {
        var standings = open();

        assertRefused(channel, () -> bo.press(standings, "End"));

        var podium = channel.postedAfter(() -> bo.as(Member.Standing.MANAGER).press(standings, "End"));
        eventually(() -> assertThat(podium.text()).contains("nobody scored"));
    }

    @Test
    void aChannelHasOneAtATime() {
        var standings = open();
        BOT.restart();

        assertThat(told(bo.command(channel, "tournament").send()).text()).contains("already", "/" + standings.id());
    }

    @Test
    void deletedStandingsComeBackWithTheirPoints() {
        var standings = open();
        var game = pair(ada, bo, standings);
        standings.delete();
        playInTurn(game, ada, bo, 1, 4, 2, 5, 3);

        eventually(() -> {
            BOT.clock().advance(Duration.ofSeconds(1));
            assertThat(channel.messages())
                    .anyMatch(message -> message.controls().contains("Join")
                            && message.text().contains(ada.mention() + " **2**"));
        });
    }

    @Test
    void itsGamesAreOutsideTheChannelsCap() {
        moderate(ada, channel, "limits", Map.of("games-per-channel", 1));
        botGame(cy, channel);

        assertThat(pair(ada, bo, open()).board()).isEqualTo(EMPTY);
    }

    @Test
    void itIsRefusedWhereTheBotCannotPost() {
        channel.hideFromBot();

        assertThat(assertRefused(
                                channel,
                                () -> ada.command(channel, "tournament").send())
                        .text())
                .contains("cannot post");
    }

    @Test
    void aDeniedMemberCannotJoin() {
        var standings = open();
        moderate(ada, channel, "member", Map.of("member", bo, "allow", false));

        assertThat(told(bo.press(standings, "Join")).text()).contains("moderator");
    }

    private Message open() {
        return posted(ada.command(channel, "tournament").with("board", "3x3").send());
    }

    private static Message win(Member winner, Member loser, Message standings) {
        var game = pair(winner, loser, standings);
        if (lineWith("your move", game).contains(winner.mention())) {
            playInTurn(game, winner, loser, 1, 4, 2, 5, 3);
        } else {
            playInTurn(game, loser, winner, 1, 4, 2, 5, 9, 6);
        }
        return game;
    }
}
