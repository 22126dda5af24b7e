package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.duel;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.e2e.BotProcess;
import tictactoe.e2e.Relay;
import tictactoe.platform.db.Database;
import tictactoe.standin.Discord;
import tictactoe.standin.ManualClock;
import tictactoe.storage.ScratchPostgres;

/** What a host sees of the packaged bot's database. */
class DatabaseIT {
    private static final Map<String, String> TOKEN = Map.of("DISCORD_TOKEN", Discord.TOKEN);
    private static final String PASSWORD = "hunter2";

    @AutoClose
    private final Discord discord = new Discord();

    @TempDir
    private Path folder;

    @Test
    void aSecondProcessOnTheSameFileRefusesToStart() throws IOException {
        try (var first = new BotProcess(discord, folder, TOKEN)) {
            first.awaitReady();

            assertThat(refusalOf("jdbc:sqlite:data/tictactoe.db")).contains("another process", "tictactoe.db");
            assertThat(discord.gateway().identifies()).hasSize(1);
        }
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefused() throws IOException {
        var url = "jdbc:sqlite:" + folder.resolve("newer.db");
        Database.open(url, new ManualClock()).close();
        Jdbi.create(url).useHandle(handle -> handle.execute("""
                INSERT INTO flyway_schema_history
                    (installed_rank, version, description, type, script, installed_by, execution_time, success)
                VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', '', 0, 1)"""));

        assertThat(refusalOf(url)).contains("newer release", "999");
    }

    @Test
    void aBackupHasEveryMoveWhetherTheBotRunsWasKilledOrWasStopped() throws IOException {
        var ada = discord.member("ada");
        var bo = discord.member("bo");
        try (var bot = new BotProcess(discord, folder, TOKEN)) {
            bot.awaitReady();
            var game = duel(ada, bo, discord.guild().channel(), 1);
            assertThat(movesInBackup("running.db")).isEqualTo("0");

            bo.play(game, 5);
            bot.kill();
            assertThat(movesInBackup("killed.db")).isEqualTo("0 4");

            var restore = Map.of("DISCORD_TOKEN", Discord.TOKEN, "TICTACTOE_DATABASE_URL", "jdbc:sqlite:killed.db");
            try (var restored = new BotProcess(discord, folder, restore)) {
                restored.awaitReady();
                ada.play(game, 9);
                restored.terminate();
            }
            assertThat(movesInBackup("stopped.db", restore)).isEqualTo("0 4 8");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres://bot:%s/games", "jdbc:postgresql://127.0.0.1/bot/?password=%s"})
    void aMisshapenUrlIsRefusedWithoutItsPassword(String url) throws IOException {
        assertThat(refusalOf(url.formatted(PASSWORD))).contains("HOST:PORT/NAME");
    }

    @Test
    void aWrongPasswordIsNamedButNotShown() throws IOException {
        try (var postgres = new ScratchPostgres()) {
            assertThat(refusalOf(postgres.url() + PASSWORD)).contains("password authentication failed");
        }
    }

    @Test
    void aServerOutOfReachIsNamedWithoutThePassword() throws IOException {
        try (var postgres = new ScratchPostgres();
                var relay = new Relay(postgres.address())) {
            relay.cut();

            assertThat(failureOf(postgres.urlThrough(relay.address()) + PASSWORD, 1))
                    .contains("cannot open the database", ":" + relay.address().getPort());
        }
    }

    @Test
    void aServerThatNeverAnswersDoesNotHangTheStart() throws IOException {
        try (var postgres = new ScratchPostgres();
                var relay = new Relay(postgres.address())) {
            relay.stall();

            assertThat(failureOf(postgres.urlThrough(relay.address()) + "&sslmode=disable", 1))
                    .contains("timed out");
        }
    }

    @Test
    void aKilledBotLeavesNothingInTheTemporaryFolder(@TempDir Path temporary) throws IOException {
        var variables = Map.of("DISCORD_TOKEN", Discord.TOKEN, "JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary);
        try (var bot = new BotProcess(discord, folder, variables)) {
            bot.awaitReady();
            bot.kill();
        }

        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aLockedFileIsAnOutageAndNoMistakeInTheSettings() throws IOException {
        var url = "jdbc:sqlite:" + folder.resolve("locked.db");
        try (var holder = Jdbi.open(url)) {
            holder.execute("BEGIN EXCLUSIVE");

            assertThat(failureOf(url, 1)).contains("locked.db", "database is locked");
        }
    }

    private String refusalOf(String url) throws IOException {
        return failureOf(url, 2);
    }

    private String failureOf(String url, int status) throws IOException {
        var variables = Map.of("DISCORD_TOKEN", Discord.TOKEN, "TICTACTOE_DATABASE_URL", url);
        try (var bot = new BotProcess(discord, folder, variables)) {
            var reason = bot.awaitFailure(status);
            assertThat(bot.output()).doesNotContain(PASSWORD);
            return reason;
        }
    }

    private String movesInBackup(String file) throws IOException {
        return movesInBackup(file, Map.of());
    }

    private String movesInBackup(String file, Map<String, String> variables) throws IOException {
        try (var backup = new BotProcess(discord, folder, variables, "backup", file)) {
            assertThat(backup.awaitExit())
                    .as("the status after:%n%s", backup.output())
                    .isZero();
        }
        try (var copy = Jdbi.open("jdbc:sqlite:" + folder.resolve(file))) {
            return copy.select("SELECT moves FROM games").mapTo(String.class).one();
        }
    }
}
