package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.BotProcess;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;

/** A database that meets the token of another Discord application. */
class ApplicationIT {
    private static final Map<String, String> TOKEN = Map.of("DISCORD_TOKEN", Discord.TOKEN);

    @AutoClose
    private final Discord first = new Discord();

    @AutoClose
    private final Discord second = new Discord();

    private final Guild guild = first.guild();

    @TempDir
    private Path folder;

    @Test
    void theStartAndTheDoctorChangeNothingEvenWithAnUpgradeDue() throws IOException {
        leaveAGameInPlay();
        assertRefusedUnchanged();

        // As a later release would find it: with an owner, and a migration to run.
        execute("DELETE FROM flyway_schema_history WHERE installed_rank = "
                + "(SELECT MAX(installed_rank) FROM flyway_schema_history)");
        assertRefusedUnchanged();
    }

    @Test
    void anOldDatabaseIsUpgradedOnlyOnceDiscordHasAcceptedTheToken() throws IOException {
        Files.createDirectory(folder.resolve("data"));
        Files.copy(Path.of("src/test/resources/tictactoe/storage/release-0.1.0.db"), database());
        byte[] before = Files.readAllBytes(database());

        try (var bot = new BotProcess(first, folder, Map.of("DISCORD_TOKEN", "not.the.token"))) {
            assertThat(bot.awaitFailure(2)).contains("rejected the token");
        }
        first.faults().refuse("^GET /applications/@me", 403, 0);
        assertThat(run(first, 1)).contains("status 403");
        assertThat(database()).hasBinaryContent(before);
        assertThat(folder.resolve("data")).isDirectoryNotContaining("glob:**.bak");

        try (var bot = new BotProcess(first, folder, TOKEN)) {
            bot.awaitReady();
        }
        assertThat(run(second, 2)).contains("adopt");
    }

    @Test
    void adoptHandsItOverAndEachServerThatIsLeftBehindIsLogged() throws IOException {
        try (var bot = new BotProcess(first, folder, TOKEN)) {
            bot.awaitReady();
            // A server is noted once Discord has given the date, a moment after the bot is ready.
            try (var handle = Jdbi.open("jdbc:sqlite:" + database())) {
                eventually(() -> assertThat(handle.select("SELECT id FROM servers")
                                .mapTo(Long.class)
                                .list())
                        .containsExactly(guild.id()));
            }
            assertThat(run(second, 2, "adopt")).contains("another process");
        }

        assertThat(run(second, 0, "adopt"))
                .contains("" + first.bot().id(), "client_id=" + second.bot().id(), "30 days", "cannot edit")
                .doesNotContain(Discord.TOKEN);

        assertThat(run(first, 2)).contains("adopt");
        awaitInLog("Removed from server " + guild.id());
        execute("UPDATE servers SET removed_at = removed_at - "
                + Duration.ofDays(30).toMillis());
        awaitInLog("Erased server " + guild.id());
    }

    private void leaveAGameInPlay() throws IOException {
        try (var bot = new BotProcess(first, folder, TOKEN)) {
            bot.awaitReady();
            duel(first.member("ada"), first.member("bo"), guild.channel(), 1, 5);
            bot.terminate();
        }
    }

    private void assertRefusedUnchanged() throws IOException {
        byte[] before = Files.readAllBytes(database());
        String[] named = {"" + first.bot().id(), "" + second.bot().id(), "adopt"};

        assertThat(run(second, 2)).contains(named);
        assertThat(run(second, 2, "doctor")).contains(named);

        assertThat(database()).hasBinaryContent(before);
        assertThat(folder.resolve("data")).isDirectoryNotContaining("glob:**{.bak,-wal}");
        assertThat(second.gateway().identifies()).isEmpty();
        assertThat(second.commands().names()).isEmpty();
    }

    private void awaitInLog(String line) throws IOException {
        try (var bot = new BotProcess(second, folder, TOKEN)) {
            eventually(() -> assertThat(bot.output()).contains(line));
        }
    }

    private String run(Discord discord, int status, String... arguments) throws IOException {
        try (var process = new BotProcess(discord, folder, TOKEN, arguments)) {
            assertThat(process.awaitExit()).as(process.output()).isEqualTo(status);
            return process.output();
        }
    }

    private void execute(String sql) {
        Jdbi.create("jdbc:sqlite:" + database()).useHandle(handle -> handle.execute(sql));
    }

    private Path database() {
        return folder.resolve("data/tictactoe.db");
    }
}
