package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** Restarts, and time without Discord. */
class DowntimeTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void oldButtonsWorkAfterARestart() {
        var game = duel(ada, bo, channel, 1, 5);
        var challenge = challenge(cy, ada, guild.channel());

        BOT.restart();
        ada.play(game, 2);
        ada.press(challenge, "Accept");

        assertThat(game.board()).isEqualTo("xx..o....");
        assertThat(challenge.board()).isEqualTo(EMPTY);
    }

    @Test
    void aMemberIsStillInTheirGameAfterARestart() {
        botGame(ada, channel);

        BOT.restart();

        var offer = assertRefused(channel, ada.command(channel, "tictactoe")::send);
        assertThat(offer.controls()).contains("Show board");
    }

    @Test
    void downtimeGivesEveryGameAFreshClockThatStillRunsOut() {
        var resumed = duel(ada, bo, channel, 1, 5);
        var abandoned = botGame(cy, channel);

        BOT.stop();
        BOT.letTimePass(Duration.ofHours(1));
        BOT.restart();
        BOT.letTimePass(Duration.ofMinutes(4));
        ada.play(resumed, 2);
        BOT.letTimePass(Duration.ofMinutes(2));

        eventually(() -> assertOver(abandoned));
        assertThat(resumed.board()).isEqualTo("xx..o....");
        assertThat(resumed.openCells()).hasSize(6);
    }

    @Test
    void timeCutOffFromDiscordCostsNobodyAGame() {
        var game = duel(ada, bo, channel, 1, 5);
        BOT.awaitReceipts();
        var reconnection = discord.gateway().dropAndHold();
        reconnection.awaitArrival();

        BOT.letTimePass(Duration.ofHours(1));
        reconnection.release();
        eventually(() -> assertThat(discord.gateway().resumes()).isPositive());
        ada.play(game, 2);

        assertThat(game.board()).isEqualTo("xx..o....");
        assertThat(game.openCells()).hasSize(6);
    }

    @Test
    void aRateLimitAndABadGatewayLoseNoMove() {
        var game = duel(ada, bo, channel);

        discord.faults().refuse(Faults.CALLBACK, 429, 0);
        ada.play(game, 1);
        discord.faults().refuse(Faults.CALLBACK, 502, 0);
        bo.play(game, 5);

        assertThat(game.board()).isEqualTo("x...o....");
    }

    @Test
    void aSilentGatewayIsReplacedAndCostsNobodyAGame() {
        var game = duel(ada, bo, channel, 1, 5);
        int resumes = discord.gateway().resumes();
        discord.gateway().silence();

        BOT.letTimePass(Duration.ofHours(1));

        eventually(() -> assertThat(discord.gateway().resumes()).isGreaterThan(resumes));
        playInTurn(game, ada, bo, 2, 3);
    }

    @Test
    void aGuildsOutageStopsOnlyItsOwnClocksEvenAcrossARestart() {
        var game = duel(ada, bo, channel, 1, 5);
        var elsewhere = duel(ada, bo, discord.guild().channel(), 1, 5);
        guild.setUnavailable(true);
        stats(ada, elsewhere.channel());

        BOT.letTimePass(Duration.ofHours(1));
        eventually(() -> assertOver(elsewhere));
        BOT.restart();
        BOT.letTimePass(Duration.ofHours(1));
        guild.setUnavailable(false);

        playInTurn(game, ada, bo, 2, 3);
        BOT.letTimePass(TOO_LONG);
        eventually(() -> assertThat(game.text()).contains("ran out of time"));
    }
}
