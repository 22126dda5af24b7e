package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.engine.Engine;
import tictactoe.feature.puzzle.Attempt.Status;
import tictactoe.rules.History;
import tictactoe.rules.Outcome;
import tictactoe.rules.Position;

class AttemptTest {
    private static final PuzzleCalendar CALENDAR = new PuzzleCalendar();

    static Stream<LocalDate> threeWeeks() {
        return LocalDate.of(2027, 2, 1).datesUntil(LocalDate.of(2027, 2, 22));
    }

    @ParameterizedTest
    @MethodSource("threeWeeks")
    void theSolutionTakesEveryMoveAgainstTheLongestDefence(LocalDate day) {
        Puzzle puzzle = CALENDAR.on(day);
        Attempt solved = Attempt.solved(puzzle, CALENDAR.solverOf(puzzle.variant()));
        assertThat(solved.status()).isEqualTo(Status.SOLVED);
        assertThat(solved.ownMoves()).hasSize(puzzle.winIn()).startsWith(puzzle.solution());
        assertThat(solved.history().position().win().map(Outcome.Win::winner)).contains(puzzle.side());
    }

    @ParameterizedTest
    @MethodSource("threeWeeks")
    void everyMoveThatStillWinsInTimeCountsAndEveryOtherIsToldWhatItCameTo(LocalDate day) {
        Puzzle puzzle = CALENDAR.on(day);
        Engine exact = CALENDAR.solverOf(puzzle.variant());
        PlainPuzzleSearch search = new PlainPuzzleSearch(puzzle.variant());
        Random random = new Random(day.toEpochDay());
        Attempt attempt = Attempt.of(puzzle);
        while (attempt.status() == Status.PLAYING) {
            List<Integer> inTime = search.winningMoves(attempt.history().cells(), attempt.movesLeft());
            for (int cell : attempt.history().position().moves()) {
                Attempt next = attempt.play(cell, exact);
                assertThat(next.hasFailed()).isEqualTo(!inTime.contains(cell));
                if (next.hasFailed()) {
                    assertThat(next.status()).isEqualTo(failure(next, search));
                    assertThat(IntStream.range(0, 25).filter(next::allows)).isEmpty();
                    assertRefutes(next, next.playedOut(exact));
                }
            }
            attempt = attempt.play(inTime.get(random.nextInt(inTime.size())), exact);
        }
        assertThat(attempt.status()).isEqualTo(Status.SOLVED);
    }

    @Test
    void theSolutionShowsOnlyAfterTheThirdFailedTry() {
        LocalDate day = LocalDate.of(2027, 2, 2);
        Puzzle puzzle = CALENDAR.on(day);
        Engine exact = CALENDAR.solverOf(puzzle.variant());
        int wrong = puzzle.start().position().moves().stream()
                .filter(cell -> cell != puzzle.solution())
                .findFirst()
                .orElseThrow();
        Attempt failed = Attempt.of(puzzle).play(wrong, exact);
        PuzzleProgress twice = new PuzzleProgress(day, 2, false, Streak.NONE, 0);
        Study.Cursor onSolution = new Study.Cursor(true, 1);
        Study held = PuzzleState.of(twice, failed, onSolution, exact).study();
        assertThat(held.solution()).isEmpty();
        assertThat(held.shown()).isEqualTo(failed.history());
        Study shown =
                PuzzleState.of(twice.after(failed), failed, onSolution, exact).study();
        assertThat(shown.line()).hasSize(3);
        assertThat(shown.shown()).isEqualTo(puzzle.start().play(puzzle.solution()));
    }

    /** A loss is played to the opponent's line, and anything else until the moves are spent with no line made. */
    private static void assertRefutes(Attempt failed, List<Integer> line) {
        Puzzle puzzle = failed.puzzle();
        Position end = puzzle.start().position();
        for (int cell : line) {
            end = end.play(cell);
        }
        assertThat(line).startsWith(failed.line().toArray(Integer[]::new)).hasSizeLessThan(Study.Cursor.LATEST.moves());
        if (failed.status() == Status.LOST) {
            assertThat(end.win().map(Outcome.Win::winner))
                    .contains(puzzle.side().opponent());
        } else {
            assertThat(end.win()).isEmpty();
            assertThat(line).hasSize(2 * puzzle.winIn());
        }
    }

    /** What the position after the reply is worth. */
    private static Status failure(Attempt failed, PlainPuzzleSearch search) {
        Position position = failed.history().position();
        if (position.isOver()) {
            return position.win().isPresent() ? Status.LOST : Status.HELD;
        }
        if (isWon(failed.history(), search)) {
            return Status.TOO_SLOW;
        }
        return position.moves().stream().map(failed.history()::play).allMatch(next -> isWon(next, search))
                ? Status.LOST
                : Status.HELD;
    }

    private static boolean isWon(History game, PlainPuzzleSearch search) {
        return !search.winningMoves(game.cells(), (game.position().movesLeft() + 1) / 2)
                .isEmpty();
    }
}
