package tictactoe.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.feature.puzzle.Attempt;
import tictactoe.feature.puzzle.Puzzle;
import tictactoe.feature.puzzle.PuzzleCalendar;

class PuzzleCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2027-02-01 | "board": "vanishing", "moves": [3, 2, 1, 6, 8, 7], "winIn": 2, "solution": 5
            2027-02-02 | "board": "5x5", "moves": [7, 9, 1, 17, 21, 6, 5, 15, 18, 19, 3], "winIn": 2, "solution": 14
            2027-02-03 | "board": "vanishing", "moves": [1, 9, 3, 2], "winIn": 3, "solution": 7
            2027-02-04 | "board": "5x5", "moves": [14, 15, 10, 20, 23, 8, 3, 6, 13, 11], "winIn": 3, "solution": 22
            2027-02-05 | "board": "vanishing", "moves": [7, 5, 2, 8, 9, 1], "winIn": 4, "solution": 3
            2027-02-06 | "board": "5x5", "moves": [21, 24, 6, 25, 12, 20, 23, 7, 19, 14], "winIn": 4, "solution": 16
            2027-02-07 | "board": "5x5", "moves": [14, 21, 8, 7, 3, 9, 10, 5, 6, 18], "winIn": 5, "solution": 2
            """)
    void everyHostPrintsTheSamePuzzleForADate(String date, String rest) {
        assertThat(Run.of("puzzle --json --date " + date, ""))
                .isEqualTo(new Run(0, "{\"date\": \"" + date + "\", " + rest + "}" + System.lineSeparator(), ""));
    }

    @Test
    void theDefaultIsTheClocksDay() {
        assertThat(Run.of("puzzle --json", "")).isEqualTo(Run.of("puzzle --json --date 1970-01-01", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0000-01-01", "1969-12-31", "2028-02-29", "9999-12-31", "+999999999-12-31"})
    void anyDateHasAPuzzle(String date) {
        assertThat(Run.of("puzzle --json --date " + date, "").out()).contains(date, "\"solution\": ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2027-02-29", "2027-13-01", "01/02/2027", "2027-02", "20270201", "tomorrow", ""})
    void aBadDateIsRefusedInOneLineWithAnExample(String date) {
        Run run = Run.of("puzzle --json --date=" + date, "");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains("--date", "'" + date + "' is not a date such as 2027-02-01");
    }

    @Test
    void aMistypedMoveCostsNoTryAndAWrongOneDoes() {
        Puzzle puzzle = puzzleOf("2027-02-02");
        List<Integer> right = Attempt.solved(puzzle, new PuzzleCalendar().solverOf(puzzle.variant()))
                .ownMoves();
        String input = "zz\n" + typed(List.of(puzzle.start().cells().get(0), wrongMove(puzzle))) + typed(right);
        assertThat(Run.of("puzzle --date 2027-02-02", input).out())
                .containsSubsequence(
                        "2027-02-02",
                        "to move and win in 2",
                        "Try 1 of 3",
                        "not a move",
                        "is taken",
                        "Not that one",
                        "How it plays out: " + puzzle.side().name(),
                        "Try 2 of 3",
                        "Right.",
                        "Solved, on try 2 of 3");
    }

    @Test
    void theSolutionShowsAfterThreeFailedTriesAndNotOnQuitting() {
        Puzzle puzzle = puzzleOf("2027-02-01");
        String wrong = typed(List.of(wrongMove(puzzle)));
        assertThat(Run.of("puzzle --date 2027-02-01", wrong.repeat(3)).out())
                .containsSubsequence(
                        "Marks go in this order",
                        "Try 3 of 3",
                        "The solution: " + puzzle.side().name() + " " + (puzzle.solution() + 1));
        for (String end : List.of("quit\n", "")) {
            Run run = Run.of("puzzle --date 2027-02-01", wrong.repeat(2) + end);
            assertThat(run.status()).isZero();
            assertThat(run.out()).contains("Thanks for playing").doesNotContain("solution");
        }
    }

    private static Puzzle puzzleOf(String date) {
        return new PuzzleCalendar().on(LocalDate.parse(date));
    }

    private static int wrongMove(Puzzle puzzle) {
        return puzzle.start().position().moves().stream()
                .filter(cell -> cell != puzzle.solution())
                .findFirst()
                .orElseThrow();
    }

    private static String typed(List<Integer> cells) {
        return cells.stream().map(cell -> (cell + 1) + "\n").collect(Collectors.joining());
    }
}
