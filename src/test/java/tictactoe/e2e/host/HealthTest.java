package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Faults.CALLBACK;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.app.StandaloneBot;
import tictactoe.e2e.MonitorPort;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** The health check and the metrics. */
class HealthTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private MonitorPort monitor;

    @BeforeEach
    void countFromNothing() throws IOException {
        monitor = MonitorPort.free();
        BOT.restartWith(monitor.settings());
    }

    @Test
    void theBotIsHealthyOnlyWhileItsShardIsConnected() throws Exception {
        assertThat(monitor.get("/healthz").statusCode()).isEqualTo(200);

        var reconnection = discord.gateway().dropAndHold();
        reconnection.awaitArrival();
        var whileDown = monitor.get("/healthz");
        reconnection.release();

        assertThat(whileDown.statusCode()).isEqualTo(503);
        assertThat(whileDown.body()).contains("shard");
        eventually(() -> assertThat(monitor.get("/healthz").statusCode()).isEqualTo(200));
    }

    @Test
    void theMetricsCountWhatHappened() throws Exception {
        var game = duel(ada, bo, channel, 1, 4);
        told(bo.play(game, 9));
        playInTurn(game, ada, bo, 2, 5, 3);
        ada.play(botGame(ada, channel), 1);
        discord.faults().refuse(CALLBACK, 404, 10062);
        bo.command(channel, "help").send();

        eventually(() -> assertThat(monitor.sum("answer_seconds_count")).isEqualTo(11));
        assertThat(monitor.sum("games_started_total")).isEqualTo(2);
        assertThat(monitor.sum("games_ended_total")).isOne();
        assertThat(monitor.sum("moves_total")).isEqualTo(7);
        assertThat(monitor.sum("refusals_total")).isOne();
        assertThat(monitor.sum("discord_errors_total{code=\"10062\"}")).isOne();
        assertThat(monitor.sum("search_seconds_count")).isOne();
        assertThat(monitor.sum("cache_gets_total")).isPositive();
        assertThat(monitor.samples()).allMatch(line -> line.startsWith("tictactoe_"));
    }

    @Test
    void aGameEndedByForgettingItsPlayerIsCounted() throws Exception {
        duel(ada, bo, channel, 1, 4);

        ada.press(told(ada.command(channel, "preferences forget").send()), "Confirm");

        eventually(() -> assertThat(monitor.sum("games_ended_total")).isOne());
    }

    @Test
    void anyOtherPathIsPointedToTheRightOnes() throws Exception {
        var response = monitor.get("/");

        assertThat(response.statusCode()).isEqualTo(404);
        assertThat(response.body()).contains("/healthz", "/metrics");
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            var port = new MonitorPort(taken.getLocalPort());

            assertThatThrownBy(() -> BOT.restartWith(port.settings()))
                    .isInstanceOf(StandaloneBot.BAD_SETTING)
                    .hasMessageContainingAll("port " + port.number(), "http-port");
        }
    }

    @Test
    void theBotIsUnhealthyWhileItsRequestsKeepFailing() throws Exception {
        for (int i = 0; i < 3; i++) {
            discord.faults().refuse(CALLBACK, 500, 0);
            ada.command(channel, "help").send();
        }
        eventually(() -> assertThat(monitor.get("/healthz").body()).contains("keep failing"));

        told(ada.command(channel, "help").send());

        eventually(() -> assertThat(monitor.get("/healthz").statusCode()).isEqualTo(200));
    }
}
