package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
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
import tictactoe.standin.Faults;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class OutOfTimeTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot(Map.of("TICTACTOE_STARTS_PER_MINUTE", "0"));

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void runningOutOfTimeDrawsIfTheOpponentCouldNotHaveWon() {
        var game = duel(ada, bo, channel, 5, 1, 9, 3, 2, 8, 4, 6);

        BOT.letTimePass(TOO_LONG);

        eventually(() ->
                assertThat(game.text()).contains(ada.mention() + " ran out of time", "could not have won", "draw"));
        assertThat(stats(ada, channel)).contains("won 0, drawn 1, lost 0");
    }

    @Test
    void aGameAgainstTheBotIsPutAsideWithNoResultNoSeatAndNoReview() {
        var game = botGame(ada, channel, "unbeatable");
        ada.play(game, 1);
        assertThat(game.text()).contains("put aside").doesNotContain("ends");

        awaitPutAside(game);

        assertThat(game.controls()).containsExactly("Resume", "New game");
        assertThat(stats(ada, channel)).contains("No finished games");
        botGame(ada, channel);
    }

    @Test
    void aChosenClockLosesToTheBot() {
        var game = posted(ada.command(channel, "tictactoe").with("clock", "30s").send());
        ada.play(game, 1);

        BOT.letTimePass(Duration.ofSeconds(31));

        eventually(() -> assertOver(game));
        assertThat(stats(ada, channel)).contains("lost 1");
    }

    @Test
    void resumePlaysOnAfterARestartWithTheHintAndTheEasiestLevel() {
        var game = botGame(ada, channel, "hard");
        ada.play(game, 1);
        told(ada.press(game, "Hint"));
        told(ada.command(channel, "difficulty").with("level", "unbeatable").send());
        awaitPutAside(game);
        BOT.restart();

        var resumed = posted(ada.press(game, "Resume"));

        assertThat(resumed.grid()).isEqualTo(game.grid());
        assertThat(resumed.text()).contains("unbeatable · counts as hard · assisted");
        ada.play(resumed, resumed.openCells().get(0));
        ada.press(resumed, "Resign");
        assertThat(stats(ada, channel)).contains("hard, assisted: won 0, drawn 0, lost 1");
    }

    @Test
    void onlyItsPlayerResumesAGameAndOnlyOnce() {
        var game = botGame(ada, channel);
        awaitPutAside(game);
        var resume = game.button("Resume");
        assertThat(assertRefused(channel, () -> bo.click(game, resume)).text()).contains("not your game");

        var resumed = posted(ada.click(game, resume));
        ada.press(resumed, "Abort");

        assertThat(told(ada.click(game, resume)).text()).contains("resumed already");
        assertThat(channel.messages()).containsExactly(game, resumed);
        eventually(() -> assertThat(game.controls()).containsExactly("New game"));
    }

    @Test
    void resumeIsAStartAndARefusalDoesNotUseItUp() {
        var game = botGame(ada, channel);
        awaitPutAside(game);
        moderate(bo, channel, "limits", Map.of("cooldown", 60));
        var other = botGame(ada, channel);

        var offer = assertRefused(channel, () -> ada.press(game, "Resume"));
        ada.press(offer, "Abort");
        eventually(() -> assertOver(other));
        assertThat(told(ada.press(game, "Resume")).text()).contains("too recently");

        BOT.letTimePass(Duration.ofSeconds(61));
        posted(ada.press(game, "Resume"));
    }

    @Test
    void aResumeWhoseBoardDiscordRefusesIsNotUsedUp() {
        var game = botGame(ada, channel, "unbeatable");
        ada.play(game, 1);
        awaitPutAside(game);
        discord.faults().refuse(Faults.CALLBACK, 403, 50013);
        discord.faults().refuse(Faults.CHANNEL_POST, 403, 50013);

        ada.press(game, "Resume");

        eventually(() -> assertThat(discord.rest().count(Faults.CHANNEL_POST + channel.id()))
                .isOne());
        eventually(() -> {
            BOT.letTimePass(Duration.ofSeconds(1));
            assertThat(posted(ada.press(game, "Resume")).board()).isEqualTo("x...o....");
        });
        // The refused answer stops the clocks for three real seconds, which the next test must not meet.
        BOT.restart();
    }

    @Test
    void aLateMoveIsToldOfResume() {
        var game = botGame(ada, channel);
        var cell = game.cell(1);
        awaitPutAside(game);

        var answer = ada.click(game, cell);

        eventually(() ->
                assertThat(answer.followUps()).anyMatch(told -> told.text().contains("**Resume**")));
    }

    private static void awaitPutAside(Message game) {
        BOT.letTimePass(TOO_LONG);
        eventually(() -> assertThat(game.controls()).contains("Resume"));
    }
}
