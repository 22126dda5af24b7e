package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playToTheEnd;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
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

class PrivateGameTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void itCountsAndAllThatFollowsFromItStaysPrivate() {
        var lost = privateGame();
        playToTheEnd(ada, lost);
        assertThat(stats(ada, channel)).contains("lost 1");
        told(ada.press(lost, "Review"));

        for (var label : List.of("Rematch", "Easier")) {
            var next = told(ada.press(lost, label));
            ada.press(next, "Abort");
            assertThat(next.controls()).doesNotContain("Share");
        }
        var panel = told(ada.press(lost, "New game"));
        ada.pick(panel, "misere");
        assertThat(panel.text()).contains("Only you");
        assertThat(told(ada.press(panel, "Play the bot")).board()).isEqualTo(EMPTY);

        assertThat(channel.messages()).isEmpty();
        posted(ada.press(panel, "Open challenge"));
    }

    @Test
    void theUsualPanelStartsOneButNotOnAClock() {
        var panel = told(ada.press(told(ada.command(channel, "help").send()), "New game"));
        ada.pick(panel, "30s");
        assertThat(told(ada.press(panel, "Play privately")).text()).contains("`clock`");

        ada.pick(panel, "usual");

        assertThat(told(ada.press(panel, "Play privately")).board()).isEqualTo(EMPTY);
    }

    @Test
    void whatCannotBePrivateIsRefusedByName() {
        Map.of("clock", "1h", "opponent", bo, "open", true)
                .forEach((option, value) -> assertThat(assertRefused(
                                        channel,
                                        () -> ada.command(channel, "tictactoe")
                                                .with("private", true)
                                                .with(option, value)
                                                .send())
                                .text())
                        .contains("`" + option + "`"));

        assertThat(told(ada.command(channel, "tictactoe")
                                .with("private", true)
                                .with("opponent", discord.bot())
                                .send())
                        .board())
                .isEqualTo(EMPTY);
    }

    @Test
    void afterARestartItIsPutAsideUnseenAndEachClickRepaintsIt() {
        var game = privateGame();
        ada.play(game, 1);
        BOT.restart();
        BOT.letTimePass(TOO_LONG);
        BOT.catchUp(channel);

        ada.play(game, 2);
        var resumed = told(ada.press(game, "Resume"));

        assertThat(resumed.board()).isEqualTo("x...o....");
        assertThat(resumed.openCells()).isNotEmpty();
        assertThat(channel.messages()).isEmpty();
    }

    @Test
    void showBoardBringsItToAnyChannelOfItsServerWhereItPlaysOn() {
        var dismissed = privateGame();
        var offer = told(ada.command(channel, "tictactoe").send());
        assertThat(offer.text()).doesNotContain("https://");
        var show = offer.button("Show board");
        var elsewhere = guild.channel();
        var other = botGame(ada, elsewhere);

        assertThat(told(ada.click(
                                told(ada.command(discord.guild().channel(), "help")
                                        .send()),
                                show))
                        .cells())
                .isEmpty();
        var game = told(ada.click(told(ada.command(elsewhere, "help").send()), show));
        eventually(() -> assertThat(dismissed.text()).contains("moved"));
        ada.play(game, 1);
        eventually(() -> assertThat(game.board()).isEqualTo("x...o...."));
        ada.press(game, "Resign");

        eventually(() -> assertOver(game));
        told(ada.press(game, "Review"));
        assertThat(elsewhere.messages()).containsExactly(other);
        ada.press(other, "Abort");
        assertThat(told(ada.press(game, "Rematch")).cells()).hasSize(9);
        assertThat(channel.messages()).isEmpty();
        botGame(ada, channel);
    }

    @Test
    void aLockedThreadThatItWasShownInEndsNothingInItsOwnChannel() {
        var dismissed = privateGame();
        var show = told(ada.command(channel, "tictactoe").send()).button("Show board");
        var other = botGame(bo, channel);
        var thread = guild.thread(guild.channel());
        var game = told(ada.click(told(ada.command(thread, "help").send()), show));
        eventually(() -> assertThat(dismissed.text()).contains("moved"));
        BOT.catchUp(channel);
        discord.faults().refuse(Faults.CALLBACK, 404, 10062);
        discord.faults().refuse(Faults.TOKEN_EDIT, 403, 160005);

        var unanswered = ada.clickAsync(game, game.cell(1));
        eventually(() -> assertThat(BOT.warnings()).anyMatch(line -> line.contains("160005")));
        unanswered.cancel(true);
        BOT.catchUp(channel);

        bo.play(other, 1);
        eventually(() -> assertThat(other.openCells()).hasSize(7));
    }

    @Test
    void aResultIsSharedOnceAndOnlyWhereGamesMayBeStarted() {
        var game = privateGame();
        playToTheEnd(ada, game);
        moderate(bo, channel, "channel", Map.of("channel", channel, "allow", false));
        assertThat(told(ada.press(game, "Share")).text()).contains("cannot be shared");
        moderate(bo, channel, "channel", Map.of("channel", channel));

        var result = posted(ada.press(game, "Share"));
        BOT.restart();

        assertThat(result.text()).contains(ada.mention(), "wins");
        assertThat(result.grid()).isEqualTo(game.board());
        assertThat(result.controls()).containsExactly("New game");
        assertThat(told(ada.press(game, "Share")).text()).contains("already shared");
        assertThat(channel.messages()).containsExactly(result);
    }

    @Test
    void aServerCanMakeEveryGameAgainstTheBotPrivate() {
        var earlier =
                posted(ada.command(channel, "tictactoe").with("clock", "5m").send());
        playToTheEnd(ada, earlier);
        assertThat(moderate(bo, channel, "solo", Map.of("private", true)).text())
                .contains("always private");
        BOT.restart();

        assertThat(told(ada.press(earlier, "Rematch")).text()).contains("put aside for later");
        assertThat(told(bo.command(channel, "tictactoe").with("clock", "5m").send())
                        .text())
                .contains("On this server", "`clock`");
        ada.press(challenge(bo, ada, channel), "Decline");
        bo.press(told(bo.command(channel, "tictactoe").with("private", false).send()), "Abort");

        moderate(bo, channel, "solo", Map.of("private", false));
        botGame(bo, channel);
    }

    @Test
    void itSpeaksItsPlayersLanguageWhateverTheServers() {
        moderate(bo, channel, "language", Map.of("code", "fr"));

        assertThat(privateGame().controls()).contains("Abort");
    }

    private Message privateGame() {
        return told(ada.command(channel, "tictactoe")
                .with("private", true)
                .with("difficulty", "unbeatable")
                .send());
    }
}
