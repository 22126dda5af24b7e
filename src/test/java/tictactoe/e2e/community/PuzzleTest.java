package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.CALENDAR;
import static tictactoe.e2e.Scenes.dailyPost;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playOut;
import static tictactoe.e2e.Scenes.puzzle;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.feature.puzzle.PuzzleFixture;
import tictactoe.standin.Button;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class PuzzleTest {

    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    /** A bot that was down for days is the quickest way to a known weekday. */
    @BeforeEach
    void startAtNoonOnAMonday() {
        BOT.stop();
        var monday = today().with(TemporalAdjusters.next(DayOfWeek.MONDAY));
        BOT.clock()
                .advance(Duration.between(
                        BOT.clock().instant(), monday.atTime(12, 0).toInstant(ZoneOffset.UTC)));
        BOT.restart();
    }

    @Test
    void solvingStartsAStreakAndSharingGivesNoCellAway() {
        var puzzle = solve(ada);

        assertThat(puzzle.text()).contains("on try 1 of 3");
        assertThat(stats(ada, channel)).contains("Puzzle streak: 1");
        var shared = channel.postedAfter(() -> ada.press(puzzle, "Share"));
        eventually(() -> assertThat(shared.legibleMentions()).containsExactly(ada.mention()));
        assertThat(shared.pinged()).isEmpty();
        assertThat(shared.marks()).isZero();
        assertThat(told(bo.press(shared, "Solve")).text()).contains("win in 2");
    }

    @Test
    void threeFailedTriesShowTheSolutionAndOutliveARestart() {
        fail(open(ada));
        BOT.restart();
        var puzzle = open(ada);
        fail(puzzle);
        ada.press(puzzle, "Try again");
        fail(puzzle);

        assertThat(puzzle.text()).contains("The solution");
        assertThat(open(ada).openCells()).isEmpty();
    }

    @Test
    void aSecondCopyOfThePuzzleGivesNoExtraTry() {
        var copy = open(ada);
        fail(open(ada));

        ada.play(copy, CALENDAR.on(today()).solution() + 1);

        assertThat(copy.text()).contains("Try 2 of 3");
    }

    @Test
    void aLaterTryKeepsAStreakButEarnsNoCrown() {
        switchPostsOn();
        fail(open(ada));
        assertThat(solve(ada).text()).contains("on try 2 of 3", "Puzzle streak: 1");
        solve(bo);
        assertThat(streaks(channel)).containsSubsequence(bo.mention() + " **1** · 👑 1", ada.mention() + " **1**\n");

        var next = channel.postedAfter(() -> passDays(1));

        eventually(() -> assertThat(next.text())
                .contains("yesterday:\n👑 Try 1 of 3 · " + bo.mention() + "\nTry 2 of 3 · " + ada.mention()));
        assertThat(next.controls()).containsExactly("Solve", "Puzzle run");
    }

    @Test
    void theRefutationAndThenTheSolutionAreSteppedThroughAtNoCost() {
        passDays(1);
        var puzzle = open(ada);
        var start = puzzle.board();
        fail(puzzle);
        assertThat(puzzle.text()).contains("How it plays out").doesNotContain("solution");
        assertThat(puzzle.controls()).contains("Try again", "Puzzle run").doesNotContain("Solution");
        step("◀️", puzzle);
        step("◀️", puzzle);
        assertThat(puzzle.board()).isEqualTo(start);
        assertThat(puzzle.openCells()).isEmpty();
        assertThat(puzzle.text()).contains("Tries left: 2");
        for (int tries = 2; tries <= 3; tries++) {
            ada.press(puzzle, "Try again");
            fail(puzzle);
        }
        var refuted = puzzle.board();

        ada.press(puzzle, "Solution");
        assertThat(puzzle.cellsIn(Button.Colour.BLUE))
                .containsExactly(CALENDAR.on(today()).solution() + 1);
        step("▶️", puzzle);
        step("▶️", puzzle);
        assertThat(puzzle.cellsIn(Button.Colour.GREEN)).hasSize(4);
        ada.press(puzzle, "Back");

        assertThat(puzzle.board()).isEqualTo(refuted);
    }

    @Test
    void aStepCannotBeEditedToHaveAMoveJudged() {
        var puzzle = open(ada);
        fail(puzzle);
        var back = puzzle.buttonWith("◀️");

        assertThat(told(ada.click(puzzle, back.withId(back.id().replaceFirst(":\\d+(:\\d+)$", ":1$1"))))
                        .text())
                .contains("no longer leads");
    }

    @Test
    void aStreakForgivesOneDayAndNotTwo() {
        solve(ada);
        passDays(2);
        assertThat(solve(ada).text()).contains("Puzzle streak: 2");

        passDays(3);

        assertThat(solve(ada).text()).contains("Puzzle streak: 1");
    }

    @Test
    void yesterdaysPuzzleCanBeFinishedJustAfterMidnightAndNoLater() {
        var day = today();
        var adas = open(ada);
        var bos = open(bo);
        BOT.letTimePass(Duration.ofHours(12).plusMinutes(5));
        playOut(ada, adas, day);
        assertThat(adas.text()).contains("Solved");

        BOT.letTimePass(Duration.ofHours(1));

        assertThat(told(bo.play(bos, bos.openCells().get(0))).text()).contains("day is over");
    }

    @Test
    void aRunIsOfferedBeforeThePuzzleIsOverAndCostsItNothing() {
        var run = told(ada.press(open(ada), "Puzzle run"));
        eventually(() -> assertThat(run.openCells()).isNotEmpty());

        ada.play(run, run.openCells().get(0));

        assertThat(solve(ada).text()).contains("on try 1 of 3", "Puzzle streak: 1");
    }

    @Test
    void theDailyPostNamesYesterdaysSolversAndPingsNobody() {
        switchPostsOn();
        solve(ada);

        var next = channel.postedAfter(() -> passDays(1));

        eventually(() -> assertThat(next.text()).contains(today().toString(), ada.mention(), "streak: 1"));
        eventually(() -> assertThat(next.legibleMentions()).containsExactly(ada.mention()));
        assertThat(next.pinged()).isEmpty();
    }

    @Test
    void aBotThatWasDownForThreeDaysPostsOnlyTodaysAndOnlyOnce() {
        var first = switchPostsOn();
        BOT.stop();
        BOT.clock().advance(Duration.ofDays(3));

        var next = channel.postedAfter(BOT::restart);
        moderate(ada, channel, "puzzle", Map.of());
        moderate(ada, channel, "puzzle", Map.of("channel", channel));
        BOT.restart();
        BOT.stop();

        assertThat(next.text()).contains(today().toString());
        assertThat(channel.messages()).containsExactly(first, next);
    }

    @Test
    void aChannelThatTheBotCannotPostInIsRefused() {
        channel.hideFromBot();

        assertThat(moderate(ada, channel, "puzzle", Map.of("channel", channel)).text())
                .contains("cannot post");
    }

    @Test
    void theTableOfStreaksIsThisServersAndForgetsOnRequest() {
        solve(ada);
        assertThat(streaks(channel)).contains(ada.mention() + " **1**");
        assertThat(streaks(discord.guild().channel())).doesNotContain(ada.mention());

        ada.press(told(ada.command(channel, "preferences forget").send()), "Confirm");

        assertThat(streaks(channel)).doesNotContain(ada.mention());
    }

    @Test
    void aSolvedPuzzleIsSteppedThroughAndStaysSolved() {
        var puzzle = solve(ada);
        var won = puzzle.board();

        step("◀️", puzzle);
        assertThat(puzzle.board()).isNotEqualTo(won);
        step("▶️", puzzle);

        assertThat(puzzle.board()).isEqualTo(won);
        assertThat(puzzle.text()).contains("The solution", "on try 1 of 3", "Puzzle streak: 1");
    }

    private void step(String arrow, Message puzzle) {
        ada.click(puzzle, puzzle.buttonWith(arrow));
    }

    private String streaks(Channel where) {
        return told(bo.command(where, "leaderboard").with("table", "puzzles").send())
                .text();
    }

    private Message switchPostsOn() {
        return dailyPost(ada, channel, channel);
    }

    private Message open(Member member) {
        return puzzle(member, channel);
    }

    private Message solve(Member member) {
        var puzzle = open(member);
        playOut(member, puzzle, today());
        return puzzle;
    }

    private void fail(Message message) {
        var puzzle = CALENDAR.on(today());
        int wrong = puzzle.start().position().moves().stream()
                .filter(cell -> cell != puzzle.solution())
                .findFirst()
                .orElseThrow();
        ada.play(message, wrong + 1);
    }

    private static void passDays(int days) {
        for (int day = 0; day < days; day++) {
            PuzzleFixture.awaitUpOn(today(), BOT.database());
            BOT.letTimePass(Duration.ofDays(1));
        }
    }

    private static LocalDate today() {
        return PuzzleCalendar.dayOf(BOT.clock().instant());
    }

    /** Colours give each side's whole order: green goes first, and blue last. */
    @Test
    void onVanishingTheButtonsShowTheOrderInWhichMarksGo() {
        var moves = CALENDAR.on(today()).start().cells().stream()
                .map(cell -> cell + 1)
                .toList();
        var onBoard = moves.subList(Math.max(0, moves.size() - 6), moves.size());
        var puzzle = open(ada);

        assertThat(puzzle.cellsIn(Button.Colour.GREEN)).hasSameElementsAs(onBoard.subList(0, onBoard.size() - 4));
        assertThat(puzzle.cellsIn(Button.Colour.BLUE))
                .hasSameElementsAs(onBoard.subList(onBoard.size() - 2, onBoard.size()));
        assertThat(puzzle.text()).contains("newest mark").doesNotContain("in this order");
    }
}
