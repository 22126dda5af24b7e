package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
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

    @AutoClose
    private final Discord discord = new Discord();

    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @TempDir
    private Path folder;

    @BeforeEach
    void membersTakeAMomentToReact() {
        // A click that overtakes the response to the last one may see an older board flicker past.

    }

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
    void aMissingTokenIsNamed() throws IOException {
        assertThat(lineThatEndsTheStart(Map.of())).contains("DISCORD_TOKEN");
    }

    @Test
    void aRejectedTokenIsNamedButNotShown() throws IOException {
        assertThat(lineThatEndsTheStart(Map.of("DISCORD_TOKEN", "not.the.right-one")))
                .containsIgnoringCase("token")
                .doesNotContain("not.the.right-one");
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

        assertThat(lineThatEndsTheStart(TOKEN)).contains("data");
    }

    private String lineThatEndsTheStart(Map<String, String> variables) throws IOException {
        try (var bot = new BotProcess(discord, folder, variables)) {
            assertThat(bot.awaitExit())
                    .as("the status after:%n%s", bot.output())
                    .isEqualTo(2);
            assertThat(bot.output()).hasLineCount(1);
            return bot.output();
        }
    }
}
