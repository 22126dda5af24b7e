package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

class RunComposerTest {
    private static final PuzzleCalendar CALENDAR = new PuzzleCalendar();
    private static final RunComposer COMPOSER = new RunComposer();
    private static final int FIRST_QUIET = 7;

    /** Most stop at their first win in 4, since the plain search is slow on the longest. */
    private static final List<List<Puzzle>> RUNS = LongStream.range(0, 26)
            .mapToObj(seed -> run(COMPOSER, seed, seed < 4 ? 17 : 11))
            .toList();

    @Test
    void oneFirstMoveWinsInExactlyTheStatedNumberAndLaterOnItIsQuiet() {
        for (List<Puzzle> run : RUNS) {
            for (int number = 0; number < run.size(); number++) {
                Puzzle puzzle = run.get(number);
                List<Integer> game = puzzle.start().cells();
                PlainPuzzleSearch search = new PlainPuzzleSearch(puzzle.variant());
                assertThat(search.hasLineOrThreat(game)).as("%s", puzzle).isFalse();
                assertThat(search.winningMoves(game, puzzle.winIn() - 1))
                        .as("%s", puzzle)
                        .isEmpty();
                assertThat(search.winningMoves(game, puzzle.winIn()))
                        .as("%s", puzzle)
                        .containsExactly(puzzle.solution());
                assertThat(search.endsInThreat(
                                puzzle.start().play(puzzle.solution()).cells()))
                        .as("%s", puzzle)
                        .isEqualTo(number < FIRST_QUIET);
            }
        }
    }

    @Test
    void noOtherFirstMoveWinsHoweverLongItTakes() {
        assertThat(RUNS.get(0).subList(0, FIRST_QUIET + 1))
                .allSatisfy(puzzle -> assertThat(new PlainPuzzleSearch(puzzle.variant())
                                .winningMoves(
                                        puzzle.start().cells(),
                                        puzzle.start().position().movesLeft()))
                        .containsExactly(puzzle.solution()));
    }

    @Test
    void theyGetHarder() {
        assertThat(RUNS.subList(0, 4))
                .allSatisfy(run -> assertThat(run)
                        .map(Puzzle::winIn)
                        .isSorted()
                        .startsWith(2)
                        .endsWith(5));
    }

    @Test
    void aLongRunRepeatsNothingTurnedOrMirrored() {
        assertThat(run(COMPOSER, 1, 120)).map(Images::least).doesNotHaveDuplicates();
    }

    @Test
    void runsDiffer() {
        assertThat(RUNS.stream().map(run -> run.subList(1, 3))).doesNotHaveDuplicates();
        assertThat(RUNS.stream().flatMap(List::stream).map(Puzzle::side)).contains(Mark.values());
    }

    @Test
    void noneHasTheBoardAndTheNumberOfMarksOfADailyPuzzle() {
        LocalDate first = LocalDate.of(2027, 2, 1);
        List<Puzzle> week =
                first.datesUntil(first.plusDays(7)).map(CALENDAR::on).toList();
        assertThat(week).allMatch(RunComposerTest::couldBeDaily);
        assertThat(RUNS.stream().flatMap(List::stream)).noneMatch(RunComposerTest::couldBeDaily);
    }

    /** The buttons of a run that is under way hold only its seed. */
    @Test
    void aSeedGivesTheSamePuzzlesAfterARestartOrAnUpgrade() {
        assertThat(run(new RunComposer(), 3, 17)).isEqualTo(RUNS.get(3));
        assertThat(RUNS.get(3))
                .map(Puzzle::solution)
                .containsExactly(2, 4, 2, 23, 13, 18, 17, 16, 12, 15, 12, 6, 18, 7, 6, 8, 13);
    }

    private static boolean couldBeDaily(Puzzle puzzle) {
        return puzzle.variant() == Variant.VANISHING
                || (puzzle.variant() == Variant.FIVE && puzzle.start().length() >= PuzzleCalendar.FEWEST_MARKS);
    }

    private static List<Puzzle> run(RunComposer composer, long seed, int length) {
        return IntStream.range(0, length)
                .mapToObj(number -> composer.compose(seed, number, CALENDAR.solverOf(RunComposer.boardOf(number))))
                .toList();
    }
}
