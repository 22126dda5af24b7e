package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.CALENDAR;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.lineWith;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.Variant;
import tictactoe.standin.Button;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;
import tictactoe.storage.Traces;

class PuzzleRunTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member mod = discord.member("mod");

    @Test
    void aRunOutlivesARestartEndsAtTheThirdMissAndIsShared() {
        var run = start();
        solve(run);
        miss(run);
        ada.press(run, "Next puzzle");
        BOT.restart();
        solve(run);
        assertThat(run.text()).contains("Solved!", "Score: **2**", "❤️❤️🖤");
        miss(run);
        ada.press(run, "Next puzzle");
        miss(run);

        assertThat(run.text()).contains("the run is over", "Score: **2**");
        assertThat(run.controls()).endsWith("Solution", "Share", "Puzzle run");
        var shared = posted(ada.press(run, "Share"));
        assertThat(shared.text()).contains(ada.mention() + " scored **2**");
        assertThat(shared.pinged()).isEmpty();
        assertThat(assertRefused(channel, () -> ada.press(run, "Share")).text()).contains("already shared");
        assertThat(told(mod.press(shared, "Puzzle run")).text()).contains("Score: **0**");
    }

    @Test
    void aMissShowsItsRefutationAndTheSolutionWithoutCostingMore() {
        var run = start();
        var board = run.board();
        int right = best(run);
        miss(run);
        assertThat(run.text()).contains("Not that one", "How it plays out");

        ada.press(run, "Solution");
        assertThat(run.cellsIn(Button.Colour.BLUE)).containsExactly(right);
        ada.click(run, run.buttonWith("◀️"));

        assertThat(run.board()).isEqualTo(board);
        assertThat(run.openCells()).isEmpty();
        assertThat(run.text()).contains("❤️❤️🖤");
    }

    @Test
    void aDoubleClickCostsOneLifeAndAnOldButtonGivesNoSecondTry() {
        var run = start();
        var right = run.cell(best(run));
        var wrong = run.cell(wrong(run));
        ada.click(run, wrong);
        var missed = run.toString();

        for (var late : List.of(wrong, right)) {
            ada.click(run, late);
            assertThat(run).hasToString(missed);
        }
        var next = run.button("Next puzzle");
        ada.click(run, next);
        var second = run.toString();
        for (var late : List.of(next, right)) {
            ada.click(run, late);
            assertThat(run).hasToString(second);
        }
        assertThat(second).contains("❤️❤️🖤");
    }

    @Test
    void anEditedScoreAndAMadeUpButtonGetAClearAnswer() {
        var run = lose();
        var share = run.button("Share");

        for (var id : List.of(
                share.id().replaceFirst(":(\\d+:\\d+)$", ":9$1"),
                "1:run-step:9999999999999999999:999999999:999999999",
                run.cell(1).id())) {
            var answer = assertRefused(channel, () -> ada.click(run, share.withId(id)));
            assertThat(answer.text()).contains("no longer leads to a puzzle");
            assertThat(answer.controls()).containsExactly("Puzzle run");
        }
    }

    @Test
    void aRunKeepsToTheServersLimits() {
        var run = lose();
        moderate(mod, channel, "channel", Map.of("channel", channel, "allow", false));
        assertThat(assertRefused(channel, () -> ada.press(run, "Share")).text()).contains("Try another");

        moderate(mod, channel, "member", Map.of("member", ada, "allow", false));

        for (var label : List.of("Puzzle run", "Solution", "Share")) {
            assertThat(told(ada.press(run, label)).text()).contains("A moderator");
        }
    }

    @Test
    void aRunLeavesNoTraceOfItsMember() throws SQLException {
        BOT.restartWith(Map.of("TICTACTOE_STARTS_PER_MINUTE", "20"));
        lose();

        assertThat(new Traces("jdbc:sqlite:" + BOT.database()).tablesHolding(ada.id()))
                .isEmpty();
    }

    private Message start() {
        var panel = told(ada.press(told(ada.command(channel, "help").send()), "New game"));
        var run = told(ada.press(panel, "Puzzle run"));
        eventually(() -> assertThat(run.openCells()).isNotEmpty());
        return run;
    }

    private Message lose() {
        var run = start();
        miss(run);
        while (run.controls().contains("Next puzzle")) {
            ada.press(run, "Next puzzle");
            miss(run);
        }
        return run;
    }

    private void solve(Message run) {
        var score = lineWith("score", run);
        while (lineWith("score", run).equals(score)) {
            ada.play(run, best(run));
        }
    }

    private void miss(Message run) {
        ada.play(run, wrong(run));
    }

    private static int wrong(Message run) {
        int best = best(run);
        return run.openCells().stream().filter(cell -> cell != best).findFirst().orElseThrow();
    }

    /** From nothing but the marks on show. */
    private static int best(Message run) {
        String board = run.board();
        var variant = Variant.withCode(board.length()).orElseThrow();
        var position = variant.start();
        int[] next = {board.indexOf('x'), board.indexOf('o')};
        for (int side = 0; next[side] >= 0; side = 1 - side) {
            position = position.play(next[side]);
            next[side] = board.indexOf("xo".charAt(side), next[side] + 1);
        }
        return CALENDAR.solverOf(variant).consider(position).cells().get(0) + 1;
    }
}
