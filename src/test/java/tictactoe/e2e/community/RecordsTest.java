package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.lineWith;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Ratings, results and the leaderboard. */
class RecordsTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void theFinalBoardShowsBothRatingChanges() {
        var game = beat(ada, bo, channel);

        assertThat(lineWith("ratings", game)).contains(ada.mention() + " 1662? (+162)", bo.mention() + " 1338? (-162)");
    }

    @Test
    void theChangesAreStillOnTheBoardWhenItIsRepaintedAfterARestart() {
        var game = beat(ada, bo, channel);

        BOT.restart();
        ada.press(game, "Rematch");

        assertThat(game.text()).contains("would like a rematch", "(+162)", "(-162)");
    }

    @Test
    void aTimeoutIsRatedAndAnAbortIsNot() {
        var aborted = duel(ada, bo, channel, 1);
        bo.press(aborted, "Abort");
        var timedOut = duel(ada, bo, channel, 1, 5);

        BOT.letTimePass(TOO_LONG);

        eventually(() -> assertThat(timedOut.text()).contains(bo.mention() + " 1662? (+162)"));
        assertThat(aborted.text()).doesNotContain("Ratings");
        assertThat(stats(ada, channel)).contains("won 0, drawn 0, lost 1");
    }

    @Test
    void onlyAPairsFirstTenGamesOfADayAreRated() {
        for (int game = 0; game < 10; game++) {
            assertThat(beat(ada, bo, channel).text()).contains("Ratings");
        }

        assertThat(beat(bo, ada, channel).text()).doesNotContain("Ratings");
        assertThat(beat(ada, cy, channel).text()).contains("Ratings");

        BOT.letTimePass(Duration.ofHours(25));
        assertThat(beat(ada, bo, channel).text()).contains("Ratings");
    }

    @Test
    void statsShowTheScoreTheStreaksAndTheHeadToHead() {
        beat(ada, bo, channel);
        beat(ada, cy, channel);
        beat(bo, ada, channel);
        beat(ada, cy, channel);

        var seenByBo = told(bo.command(channel, "stats").with("member", ada).send());

        assertThat(seenByBo.text())
                .contains(
                        ada.mention(),
                        "Rating:",
                        "Against members: won 3, drawn 0, lost 1",
                        "streak: 1 (best: 2)",
                        "Against you: won 1, drawn 0, lost 1");
    }

    @Test
    void recordsBelongToOneGuildAndOneBoard() {
        beat(ada, bo, channel);

        assertThat(stats(ada, guild.channel())).contains("1662?");
        assertThat(stats(ada, discord.guild().channel())).contains("No finished games");
        assertThat(ada.command(channel, "stats").with("board", "4x4").send().text())
                .contains("No finished games");
        assertThat(ada.command(channel, "leaderboard")
                        .with("board", "4x4")
                        .send()
                        .text())
                .contains("Nobody has played a rated game");
    }

    @Test
    void botGamesAreCountedByLevelWithTheAssistedApartAndNamedEnginesLeftOut() {
        resignAfterAMove(botGame(ada, channel, "easy"));
        var assisted = botGame(ada, channel, "hard");
        ada.press(assisted, "Hint");
        resignAfterAMove(assisted);
        resignAfterAMove(posted(
                ada.command(channel, "tictactoe").with("engine", "random").send()));

        assertThat(stats(ada, channel).lines().filter(line -> line.contains(":")))
                .containsExactlyInAnyOrder(
                        "-# Against the bot, easy: won 0, drawn 0, lost 1",
                        "-# Against the bot, hard, assisted: won 0, drawn 0, lost 1");
    }

    @Test
    void aBotGameCountsAtTheEasiestLevelThatItWasPlayedOn() {
        var game = botGame(ada, channel, "easy");
        ada.play(game, 1);
        ada.command(channel, "difficulty").with("level", "unbeatable").send();

        ada.press(game, "Resign");

        assertThat(stats(ada, channel)).contains("easy").doesNotContain("unbeatable");
    }

    @Test
    void theLeaderboardTurnsItsPagesAndKeepsTheCallersPlaceOnShow() {
        beat(ada, bo, channel);
        beat(ada, cy, channel);
        for (int pair = 0; pair < 4; pair++) {
            beat(discord.member("winner"), discord.member("loser"), channel);
        }

        var board = told(ada.command(channel, "leaderboard").send());
        assertThat(board.text())
                .contains("**1.** " + ada.mention(), "**2.**", "Page 1 of 2")
                .doesNotContain("**3.**");
        assertThat(board.legibleMentions()).hasSize(10);
        assertThat(board.controls()).containsExactly("Next", "Share");

        BOT.restart();
        ada.press(board, "Next");
        assertThat(board.text()).contains("**7.**", "Page 2 of 2", "Your place: **1**");
        assertThat(board.legibleMentions()).hasSize(1);
        assertThat(board.controls()).containsExactly("Previous", "Share");

        ada.press(board, "Previous");
        assertThat(board.text()).contains("Page 1 of 2");
    }

    private void resignAfterAMove(Message game) {
        ada.play(game, 1);
        ada.press(game, "Resign");
    }
}
