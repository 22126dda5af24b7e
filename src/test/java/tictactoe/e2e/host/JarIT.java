package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.BotProcess;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** What a host sees of the packaged bot. */
class JarIT {
    private static final Map<String, String> TOKEN = Map.of("DISCORD_TOKEN", Discord.TOKEN);
    private static final String WRONG_TOKEN = "not.the.right-one";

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
    void afterAKillTheOldButtonsWorkAndNoMoveIsLost() throws IOException {
        Message game;
        try (var bot = new BotProcess(discord, folder, TOKEN)) {
            bot.awaitReady();
            game = duel(ada, bo, channel, 1, 4, 2);
            bot.kill();
        }
        try (var bot = new BotProcess(discord, folder, TOKEN)) {
            bot.awaitReady();
            playInTurn(game, bo, ada, 5, 3);
        }

        assertThat(game.board()).isEqualTo("xxxoo....");
        assertOver(game);
        assertThat(folder.resolve("data/tictactoe.db")).isNotEmptyFile();
    }

    @Test
    void evenTheFullestLogHasTheInviteLinkAndNoToken() throws IOException {
        var variables = Map.of("DISCORD_TOKEN", Discord.TOKEN, "TICTACTOE_LOG_LEVEL", "trace");
        try (var bot = new BotProcess(discord, folder, variables)) {
            bot.awaitReady();
            ada.play(botGame(ada, channel), 1);
            bot.terminate();

            assertThat(bot.output())
                    .contains("https://discord.com/oauth2/authorize?client_id="
                            + discord.bot().id())
                    .doesNotContain(Discord.TOKEN, "interaction-token-", "\tat ");
        }
    }

    @Test
    void theLogBeginsWithTheVersionTheSettingsAndWhetherTheDatabaseIsNew() throws IOException {
        Files.createDirectory(folder.resolve("config"));
        var settings = Files.createFile(folder.resolve("config/bot.toml")).toRealPath();
        for (var age : List.of("(new)", "(existing)")) {
            try (var bot = new BotProcess(discord, folder, TOKEN)) {
                bot.awaitReady();

                var lines = bot.output().lines().toList();
                assertThat(lines.get(0)).containsPattern("tictactoe-bot \\d+\\.\\d+");
                assertThat(lines.get(1)).contains(settings.toString());
                assertThat(lines.get(2))
                        .contains(
                                folder.resolve("data/tictactoe.db").toRealPath().toString(), age);
            }
        }
    }

    @Test
    void aMissingTokenIsNamed() throws IOException {
        assertThat(lineThatEndsTheStart(Map.of())).contains("DISCORD_TOKEN");
    }

    @Test
    void aRejectedTokenIsNamedButNotShown() throws IOException {
        assertThat(lineThatEndsTheStart(Map.of("DISCORD_TOKEN", WRONG_TOKEN))).containsIgnoringCase("token");
    }

    @Test
    void anUnknownKeyIsNamedWithItsLine() throws IOException {
        Files.createDirectory(folder.resolve("config"));
        Files.writeString(folder.resolve("config/bot.toml"), "# Ours\n\ndificulty = \"hard\"\n");

        assertThat(lineThatEndsTheStart(TOKEN)).contains("dificulty").containsPattern("\\b3\\b");
    }

    @Test
    void aBadValueIsNamedWithTheValidOnes() throws IOException {
        assertThat(lineThatEndsTheStart(Map.of("DISCORD_TOKEN", Discord.TOKEN, "TICTACTOE_DIFFICULTY", "brutal")))
                .contains("TICTACTOE_DIFFICULTY", "easy", "unbeatable");
    }

    @Test
    void aDataFolderThatCannotBeWrittenIsNamed() throws IOException {
        // A file in the folder's place stops even root, whom permissions would not.
        Files.createFile(folder.resolve("data"));

        assertThat(lineThatEndsTheStart(TOKEN))
                .isEqualTo(
                        "cannot write to the data folder %s; fix its permissions or set database-url",
                        folder.toRealPath().resolve("data"));
    }

    private String lineThatEndsTheStart(Map<String, String> variables) throws IOException {
        try (var bot = new BotProcess(discord, folder, variables)) {
            var reason = bot.awaitFailure(2);
            assertThat(bot.output()).doesNotContain(Discord.TOKEN, WRONG_TOKEN);
            return reason;
        }
    }
}
