package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Many games in one channel, and one at most for each member. */
class BusyChannelTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void gamesInOneChannelDoNotDisturbEachOther() {
        var duel = duel(ada, bo, channel, 9);
        var solo = botGame(cy, channel, "unbeatable");

        cy.play(solo, 1);
        bo.play(duel, 1);

        assertThat(duel.board()).isEqualTo("o.......x");
        assertThat(solo.board()).isEqualTo("x...o....");
        assertRefused(channel, () -> ada.play(solo, 2));
    }

    @Test
    void twentyMembersCanMoveAtOnce() {
        var games = IntStream.range(0, 20)
                .mapToObj(number -> discord.member("member" + number))
                .collect(Collectors.toMap(member -> member, member -> botGame(member, channel, "unbeatable")));

        games.forEach((member, game) -> member.clickAsync(game, game.cell(1)));

        eventually(() -> assertThat(games.values()).map(Message::board).containsOnly("x...o...."));
    }

    @Test
    void aMemberMayPlayInSeveralChannels() {
        var here = botGame(ada, channel, "unbeatable");
        var there = botGame(ada, guild.channel(), "unbeatable");

        ada.play(here, 1);
        ada.play(there, 9);

        assertThat(List.of(here.board(), there.board())).containsExactly("x...o....", "....o...x");
    }

    @Test
    void showBoardPostsTheGameAnewAndClosesTheOldMessage() {
        var old = duel(ada, bo, channel, 1, 5);

        var game = showBoard(challengeAgain());
        ada.play(game, 2);

        assertThat(game.board()).isEqualTo("xx..o....");
        assertThat(game.pinged()).isEmpty();
        eventually(() -> assertThat(old.openCells()).isEmpty());
        assertThat(old.controls()).isEmpty();
    }

    @Test
    void showBoardBringsBackADeletedBoard() {
        var lost = botGame(ada, channel, "unbeatable");
        ada.play(lost, 1);
        lost.delete();

        var game = showBoard(startAnother(ada));
        ada.play(game, 2);

        assertThat(game.board()).isEqualTo("xxo.o....");
    }

    @Test
    void aTimeoutShowsOnTheBoardThatWasPostedLast() {
        duel(ada, bo, channel, 1, 5);
        var game = showBoard(challengeAgain());

        BOT.letTimePass(TOO_LONG);

        eventually(() -> assertOver(game));
    }

    @Test
    void theOfferAlsoLetsTheMemberLeaveTheGame() {
        var game = duel(ada, bo, channel, 1, 5);

        var offer = challengeAgain();
        ada.press(offer, "Resign");
        ada.press(offer, "Confirm");

        eventually(() -> assertOver(game));
        assertThat(duel(ada, bo, channel).board()).isEqualTo(EMPTY);
    }

    @Test
    void anOfferThatOutlivedItsGameReopensNothing() {
        var game = botGame(ada, channel);
        var offer = startAnother(ada);
        ada.press(game, "Abort");

        ada.press(offer, "Show board");

        assertThat(channel.messages()).allMatch(message -> message.openCells().isEmpty());
    }

    @Test
    void aWithdrawThatCrossedTheAcceptLeavesTheGameOn() {
        var game = challenge(ada, bo, channel);
        var offer = told(ada.command(channel, "tictactoe").with("opponent", bo).send());
        bo.press(game, "Accept");

        ada.press(offer, "Withdraw");

        assertThat(offer.controls()).containsExactly("Show board", "Abort");
        assertThat(game.openCells()).hasSize(9);
    }

    private Message showBoard(Message offer) {
        return channel.postedAfter(() -> ada.press(offer, "Show board"));
    }

    private Message challengeAgain() {
        return assertRefused(channel, ada.command(channel, "tictactoe").with("opponent", bo)::send);
    }

    private Message startAnother(Member member) {
        return assertRefused(channel, member.command(channel, "tictactoe")::send);
    }
}
