package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.standin.Faults.CALLBACK;
import static tictactoe.standin.Faults.CHANNEL_POST;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.MonitorPort;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Throttle;

/** A 429 that binds more than its own route. It ends by the machine's clock, or with a restart. */
class WideRateLimitTest {
    private static final Duration LONG = Duration.ofHours(1);

    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private MonitorPort monitor;

    @BeforeEach
    void startWithNoLimit() throws IOException {
        monitor = MonitorPort.free();
        BOT.restartWith(monitor.settings());
    }

    @Test
    void aGlobalLimitStopsRequestsToEveryChannelButNoAnswers() {
        var elsewhere = guild.channel();
        duel(ada, bo, elsewhere, 1, 5);
        discord.expireTokens();
        discord.faults().throttle(CHANNEL_POST + channel.id(), Throttle.Scope.GLOBAL, LONG);
        moderate(ada, channel, "puzzle", Map.of("channel", channel));
        awaitUnhealthy("global rate limit");

        var game = botGame(ada, channel, "unbeatable");
        playInTurn(game, ada, ada, 1);
        BOT.letTimePass(TOO_LONG);
        eventually(() -> assertOver(game));

        BOT.stop();
        assertThat(discord.rest().count("/channels/" + channel.id())).isOne();
        assertThat(discord.rest().count("/channels/" + elsewhere.id())).isZero();
    }

    @Test
    void aPostThatMetAGlobalLimitIsMadeOnceThatEnds() throws Exception {
        discord.faults().throttle(CHANNEL_POST + channel.id(), Throttle.Scope.GLOBAL, Duration.ofSeconds(1));
        moderate(ada, channel, "puzzle", Map.of("channel", channel));
        eventually(() ->
                assertThat(discord.rest().count(CHANNEL_POST + channel.id())).isOne());

        BOT.catchUp(channel);

        assertThat(channel.messages())
                .singleElement()
                .matches(post -> post.text().contains("Daily puzzle"));
        assertThat(monitor.get("/healthz").statusCode()).isEqualTo(200);
    }

    @Test
    void underABanNothingIsSentAndAClickChangesNothing() {
        var game = duel(ada, bo, channel);
        meetBan(LONG);
        long sent = discord.rest().count();

        ada.clickAsync(game, game.cell(1)).cancel(false);
        eventually(() -> assertThat(monitor.sum("dropped_total")).isOne());
        BOT.stop();
        assertThat(discord.rest().count()).isEqualTo(sent);

        BOT.restart();
        ada.play(game, 5);
        assertThat(game.board()).isEqualTo("....x....");
    }

    @Test
    void clocksStandStillUnderABan() {
        var game = duel(ada, bo, channel, 1, 5);
        var before = game.text();
        BOT.catchUp(channel);
        meetBan(Duration.ofSeconds(3));

        BOT.clock().advance(TOO_LONG);
        eventually(() -> assertThat(monitor.get("/healthz").statusCode()).isEqualTo(200));
        eventually(() -> {
            BOT.catchUp(channel);
            assertThat(game.text()).isNotEqualTo(before);
        });

        assertThat(game.text()).contains("Your move");
        playInTurn(game, ada, bo, 2);
    }

    private void meetBan(Duration length) {
        discord.faults().throttle(CALLBACK, Throttle.Scope.BAN, length);
        ada.command(channel, "help").sendAsync().cancel(false);
        awaitUnhealthy("Cloudflare");
    }

    private void awaitUnhealthy(String reason) {
        eventually(() -> {
            var health = monitor.get("/healthz");
            assertThat(health.statusCode()).isEqualTo(503);
            assertThat(health.body()).contains(reason);
        });
    }
}
