package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class MyGamesTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void theListIsPrivateAndHasEachGamesOpponentDeadlineAndLink() {
        var cy = discord.member("cy");
        var theirs = duel(bo, ada, channel);
        var challenge = challenge(cy, ada, channel);
        BOT.catchUp(channel);

        var list = games(guild.channel());

        assertThat(list.text())
                .containsSubsequence(
                        "Challenge for you",
                        cy.mention(),
                        "3x3",
                        "<t:",
                        link(challenge),
                        "Their move",
                        bo.mention(),
                        "<t:",
                        link(theirs));
        assertThat(list.pinged()).isEmpty();
        assertThat(list.controls()).isEmpty();
    }

    @Test
    void thePanelOpensItAndItsPagesTurn() {
        var panel = told(ada.press(beat(ada, bo, channel), "New game"));
        assertThat(told(ada.press(panel, "My games")).text()).contains("no games");
        var links = Stream.generate(() -> link(botGame(ada, guild.channel())))
                .limit(6)
                .toList();

        BOT.awaitReceipts();
        var list = told(ada.press(panel, "My games"));
        var first = list.text();
        ada.press(list, "Next");

        assertThat(first + list.text()).contains(links).containsSubsequence("Page 1 of 2", "Page 2 of 2");
        assertThat(list.controls()).containsExactly("Previous");
    }

    @Test
    void aBuriedBoardIsShownAnewAndTheLinkFollowsIt() {
        var buried = duel(ada, bo, channel, 5);

        var anew = posted(ada.press(games(channel), "Show board"));

        assertThat(anew.board()).isEqualTo("....x....");
        eventually(() -> assertThat(buried.text()).contains("has moved"));
        assertThat(games(channel).text()).contains(link(anew));
    }

    @Test
    void anotherPlacesGamesAreListedOnlyInAChatAndCannotBeShownThere() {
        var game = duel(ada, bo, channel);

        var inChat = games(discord.dmBetweenFriends());

        assertThat(inChat.text()).contains(link(game));
        assertThat(inChat.controls()).isEmpty();
        assertThat(games(discord.guild().channel()).text()).contains("no games");
    }

    @Test
    void aPrivateBoardHasNoLinkAndIsShownAnewInAnyChannelEvenOncePutAside() {
        var other = guild.channel();
        told(ada.command(channel, "tictactoe").with("private", true).send());
        BOT.awaitReceipts();
        assertThat(games(other).text()).contains("Your move", "Only you see").doesNotContain("https");
        assertThat(told(ada.press(games(other), "Show board")).cells()).hasSize(9);

        BOT.letTimePass(Duration.ofMinutes(6));
        eventually(() -> assertThat(games(other).text()).contains("**Put aside**"));

        var aside = told(ada.press(games(other), "Show board"));
        eventually(() -> assertThat(aside.controls()).contains("Resume"));
        assertThat(channel.messages()).isEmpty();
        assertThat(other.messages()).isEmpty();
    }

    private Message games(Channel where) {
        BOT.awaitReceipts();
        return told(ada.command(where, "games").send());
    }

    private static String link(Message message) {
        return "/" + message.channel().id() + "/" + message.id() + ")";
    }
}
