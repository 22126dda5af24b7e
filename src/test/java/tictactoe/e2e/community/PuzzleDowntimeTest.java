package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.dailyPost;
import static tictactoe.e2e.Scenes.playOut;
import static tictactoe.e2e.Scenes.puzzle;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;

import java.time.Duration;
import java.time.LocalDate;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.feature.puzzle.PuzzleFixture;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class PuzzleDowntimeTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");

    @Test
    void monthsOfDowntimeEndNoStreakAndPutNoDailyPostToRest() {
        dailyPost(ada, channel, channel);
        solve();
        PuzzleFixture.awaitUpOn(today(), BOT.database());
        BOT.stop();
        BOT.clock().advance(Duration.ofDays(98));

        var post = channel.postedAfter(BOT::restart);

        assertThat(post.text()).contains("streak: 1");
        assertThat(stats(ada, channel)).contains("Puzzle streak: 1");
        assertThat(told(ada.command(channel, "leaderboard")
                                .with("table", "puzzles")
                                .send())
                        .text())
                .contains(ada.mention() + " **1**");
        assertThat(solve().text()).contains("Puzzle streak: 2");
    }

    @Test
    void aSolveThatIsDatedInTheFutureLocksNobodyOut() {
        long future = today().plusYears(3).toEpochDay();
        Jdbi.create("jdbc:sqlite:" + BOT.database())
                .useHandle(handle -> handle.execute(
                        "INSERT INTO puzzle_progress (member_id, day, solved, streak, streak_day) VALUES (?, ?, 1, 5, ?)",
                        ada.id(),
                        future,
                        future));

        assertThat(solve().text()).contains("Puzzle streak: 6");
    }

    private Message solve() {
        var puzzle = puzzle(ada, channel);
        playOut(ada, puzzle, today());
        return puzzle;
    }

    private static LocalDate today() {
        return PuzzleCalendar.dayOf(BOT.clock().instant());
    }
}
