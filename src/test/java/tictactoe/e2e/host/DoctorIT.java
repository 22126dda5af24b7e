package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.BotProcess;
import tictactoe.standin.Discord;

/** What a host is told of their setup, by {@code doctor} and by a start. */
class DoctorIT {
    private static final Map<String, String> TOKEN = Map.of("DISCORD_TOKEN", Discord.TOKEN);

    @AutoClose
    private final Discord discord = new Discord();

    @TempDir
    private Path folder;

    @Test
    void aSoundSetupPassesWithNoLoginAndNoDatabaseMade() throws IOException {
        var lines = doctor(TOKEN, 0);

        assertThat(lines.subList(0, 7)).allMatch(line -> line.startsWith("ok "));
        assertThat(lines.get(7)).startsWith("note  Privacy policy");
        assertThat(lines)
                .hasSize(9)
                .last()
                .asString()
                .contains("client_id=" + discord.bot().id());
        assertThat(discord.gateway().identifies()).isEmpty();
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void oneMistakeHidesNoOther() throws IOException {
        Files.writeString(folder.resolve(".env"), """
                TICTACTOE_DIFFICULTY=brutal
                TICTACTOE_DATABASE_URL=jdbc:sqlite:.env
                DISCORD_TOKEN=hunter2
                """);

        var lines = doctor(Map.of(), 2);

        assertThat(lines.get(0)).startsWith("FAIL  Settings: .env line 1");
        assertThat(lines.get(1)).startsWith("FAIL  Database").contains("not a database", "check database-url");
        assertThat(lines.get(2)).startsWith("FAIL  Token").contains("reset it");
        assertThat(lines).hasSize(4).noneMatch(line -> line.contains("hunter2"));
    }

    @Test
    void theBotAndTheDoctorBesideItFindTheSamePortalSettings() throws IOException {
        discord.commands().setInPortal("""
                {"interactions_endpoint_url": "https://example.invalid/", "bot_require_code_grant": true,
                 "install_params": {"scopes": ["applications.commands"]}}""");
        Files.writeString(folder.resolve(".env"), "DISCORD_TOKEN=" + Discord.TOKEN);
        Files.createFile(Files.createDirectory(folder.resolve("config")).resolve("bot.toml"));
        try (var bot = new BotProcess(discord, folder, Map.of())) {
            bot.awaitReady();
            assertThat(discord.rest().count("^GET /applications/@me")).isEqualTo(1);

            var lines = doctor(Map.of(), 2);

            assertThat(lines.get(1)).startsWith("ok").endsWith("tictactoe.db is up to date");
            assertThat(lines.subList(3, 6)).allSatisfy(line -> {
                assertThat(line).startsWith("FAIL  ");
                assertThat(bot.output()).contains(line.substring("FAIL  ".length()));
            });
            var log =
                    bot.output().lines().filter(line -> line.contains(" INFO ")).toList();
            assertThat(log.get(0)).containsPattern("tictactoe-bot \\d");
            assertThat(log.get(1))
                    .contains(folder.toRealPath().resolve(".env") + ", "
                            + folder.toRealPath().resolve("config/bot.toml"));
        }
    }

    @Test
    void aTakenPortFailsAsItWouldTheStart() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            var lines =
                    doctor(Map.of("DISCORD_TOKEN", Discord.TOKEN, "TICTACTOE_HTTP_PORT", "" + taken.getLocalPort()), 2);

            assertThat(lines)
                    .filteredOn(line -> line.startsWith("FAIL"))
                    .singleElement()
                    .asString()
                    .contains("http-port");
        }
    }

    @Test
    void aMistypedCommandShowsNoPassword() throws IOException {
        try (var bot =
                new BotProcess(discord, folder, TOKEN, "copydatabase", "postgres://bot:hunter2@127.0.0.1/games")) {
            assertThat(bot.awaitExit()).isEqualTo(2);
            assertThat(bot.output()).contains("copy-database").doesNotContain("hunter2");
        }
    }

    private List<String> doctor(Map<String, String> variables, int status) throws IOException {
        try (var doctor = new BotProcess(discord, folder, variables, "doctor")) {
            assertThat(doctor.awaitExit()).as(doctor.output()).isEqualTo(status);
            // Newer JVMs print warnings of their own.
            return doctor.output()
                    .lines()
                    .filter(line -> line.matches("(ok|FAIL|skip|note|Invite) .*"))
                    .toList();
        }
    }
}
