package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeout;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.standin.Faults.CALLBACK;
import static tictactoe.standin.Faults.TOKEN_EDIT;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.e2e.BotProcess;
import tictactoe.e2e.MonitorPort;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** How the packaged bot ends, starts again, and speaks of trouble. */
class ProcessFaultsIT {
    private static final Map<String, String> SETTINGS =
            Map.of("DISCORD_TOKEN", Discord.TOKEN, "TICTACTOE_LOG_LEVEL", "trace");

    @AutoClose
    private final Discord discord = new Discord();

    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @TempDir
    private Path folder;

    @AfterEach
    void discordHasNoComplaints() {
        discord.assertNoComplaints();
    }

    @Test
    void aStopLetsAnAnswerLandAndDoesNotWaitForOneThatHangs() throws IOException {
        try (var bot = start()) {
            bot.awaitReady();
            var game = duel(ada, bo, channel);
            var other = duel(ada, bo, discord.guild().channel());
            var hanging = discord.faults().hold(CALLBACK);
            ada.clickAsync(other, other.cell(1)).cancel(false);
            hanging.awaitArrival();
            // After a rate limit, the answer lands only if the bot lives to send it again.
            discord.faults().refuse(CALLBACK, 429, 0);
            long before = discord.rest().count(CALLBACK);
            ada.clickAsync(game, game.cell(1));
            eventually(() -> assertThat(discord.rest().count(CALLBACK)).isGreaterThan(before));

            assertTimeout(Duration.ofSeconds(8), bot::terminate);

            assertThat(game.board()).isEqualTo("x........");
            assertThat(bot.output()).doesNotContain("\tat ");
        }
    }

    @ParameterizedTest
    @CsvSource({"4004, 2, rejected the token", "4011, 1, code 4011", "4012, 1, code 4012"})
    void aFatalCloseCodeEndsTheProcessWithItsCause(int code, int status, String cause) throws IOException {
        try (var bot = start()) {
            bot.awaitReady();
            botGame(ada, channel);

            discord.gateway().close(code);

            assertThat(bot.awaitExit()).isEqualTo(status);
            assertThat(bot.output()).contains(cause).doesNotContain("\tat ", Discord.TOKEN);
            assertThat(discord.gateway().identifies()).hasSize(1);
        }
    }

    @Test
    void aStopBeforeTheBotIsReadyLetsAnAnswerLandToo() throws IOException {
        Message game;
        try (var bot = start()) {
            bot.awaitReady();
            game = duel(ada, bo, channel);
        }
        var registration = discord.faults().hold("^PUT /applications/");
        try (var bot = start()) {
            registration.awaitArrival();
            discord.faults().refuse(CALLBACK, 429, 0);
            long before = discord.rest().count(CALLBACK);
            ada.clickAsync(game, game.cell(1));
            eventually(() -> assertThat(discord.rest().count(CALLBACK)).isGreaterThan(before));

            bot.terminate();
            registration.release();

            assertThat(game.board()).isEqualTo("x........");
            assertThat(bot.output()).doesNotContain("\tat ");
        }
    }

    @ParameterizedTest
    @CsvSource({"401, 2, rejected the token", "403, 1, status 403"})
    void aFailedLoginEndsTheStartWithItsCause(int answer, int status, String cause) throws IOException {
        discord.faults().refuse("^GET /users/@me", answer, 0);
        try (var bot = start()) {
            assertThat(bot.awaitExit())
                    .as("the status after:%n%s", bot.output())
                    .isEqualTo(status);
            assertThat(bot.output()).contains(cause).doesNotContain("\tat ", Discord.TOKEN);
        }
    }

    @Test
    void withFewLoginsLeftTheBotWaitsBeforeItConnects() throws IOException {
        discord.gateway().allowLogins(12, Duration.ofSeconds(6));
        try (var bot = start()) {
            eventually(() -> assertThat(bot.output()).contains("only 12 more logins", "waiting 3 s"));
            assertThat(discord.gateway().identifies()).isEmpty();

            bot.awaitReady();
        }
    }

    @Test
    void failuresAreLoggedWithoutAnyToken() throws IOException {
        try (var bot = start()) {
            bot.awaitReady();
            var game = duel(ada, bo, channel);

            discord.faults().refuse(CALLBACK, 429, 0);
            discord.faults().refuse(CALLBACK, 500, 0);
            discord.faults().refuse(TOKEN_EDIT, 429, 0);
            discord.faults().refuse(TOKEN_EDIT, 401, 50027);
            ada.play(game, 1);
            eventually(() -> assertThat(game.board()).isEqualTo("x........"));
            discord.faults().refuse(CALLBACK, 400, 50035);
            bo.play(game, 5);
            eventually(() -> assertThat(game.board()).isEqualTo("x...o...."));
            bot.terminate();

            assertThat(bot.output())
                    .contains("50027", "50035")
                    .doesNotContain(Discord.TOKEN, "interaction-token-", "more logins");
        }
    }

    private BotProcess start() throws IOException {
        return new BotProcess(discord, folder, SETTINGS);
    }

    @Test
    void aStartSurvivesABadMinuteAndIsUnhealthyUntilItHasItsCommands() throws Exception {
        var health = MonitorPort.free();
        discord.commands().addEntryPoint();
        discord.faults().refuse("^GET /gateway/bot", 429, 0);
        discord.faults().refuse("^GET /gateway/bot", 503, 0);
        discord.faults().refuse("^GET /users/@me", 500, 0);
        discord.faults().refuse("^GET /applications/@me", 500, 0);
        discord.faults().refuse("^PUT /applications/", 503, 0);
        var registration = discord.faults().hold("^PUT /applications/");

        try (var bot = new BotProcess(
                discord, folder, Map.of("DISCORD_TOKEN", Discord.TOKEN, "TICTACTOE_HTTP_PORT", "" + health.number()))) {
            registration.awaitArrival();
            assertThat(health.get("/healthz").statusCode()).isEqualTo(503);
            assertThat(bot.output())
                    .contains("status 429", "trying again in 1 s")
                    .doesNotContain("Ready");
            registration.release();
            bot.awaitReady();

            assertThat(discord.commands().userInstallable()).contains("tictactoe");
            assertThat(discord.commands().names()).contains("launch");
            assertThat(bot.output()).doesNotContain("switch on", "\tat ");
            assertThat(health.get("/healthz").statusCode()).isEqualTo(200);
        }
    }

    @Test
    void anEventThatJdaCannotReadIsLoggedWithoutItsPayload() throws IOException {
        try (var bot = start()) {
            bot.awaitReady();

            discord.member("private-name")
                    .command(discord.guild().unannouncedChannel(), "help")
                    .sendAsync()
                    .cancel(false);

            eventually(() -> assertThat(bot.output()).contains("INTERACTION_CREATE", "IllegalStateException"));
            assertThat(bot.output()).doesNotContain("private-name", "interaction-token-");
        }
    }
}
