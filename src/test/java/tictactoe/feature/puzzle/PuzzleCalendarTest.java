package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tictactoe.rules.Variant;

class PuzzleCalendarTest {
    private static final PuzzleCalendar CALENDAR = new PuzzleCalendar();
    private static final LocalDate FIRST = LocalDate.of(2026, 12, 1);
    private static final LocalDate END = LocalDate.of(2031, 1, 1);
    private static final Map<LocalDate, Puzzle> WORKED_OUT = new ConcurrentHashMap<>();

    @BeforeAll
    static void workOutEveryDay() {
        FIRST.datesUntil(END).toList().parallelStream().forEach(day -> WORKED_OUT.put(day, CALENDAR.on(day)));
    }

    @Test
    void allYearOneFirstMoveWinsInExactlyTheStatedNumberAndIsNoForcedBlock() {
        PlainPuzzleSearch vanishing = new PlainPuzzleSearch(Variant.VANISHING);
        FIRST.datesUntil(FIRST.plusYears(1)).forEach(day -> {
            Puzzle puzzle = on(day);
            List<Integer> game = puzzle.start().cells();
            PlainPuzzleSearch search =
                    puzzle.variant() == Variant.VANISHING ? vanishing : new PlainPuzzleSearch(Variant.FIVE);
            int untilTheEnd = (puzzle.start().position().movesLeft() + 1) / 2;
            assertThat(search.hasLineOrThreat(game)).as("%s", day).isFalse();
            assertThat(search.winningMoves(game, puzzle.winIn() - 1))
                    .as("%s", day)
                    .isEmpty();
            assertThat(search.winningMoves(game, puzzle.winIn())).as("%s", day).containsExactly(puzzle.solution());
            assertThat(search.winningMoves(game, untilTheEnd)).as("%s", day).containsExactly(puzzle.solution());
        });
    }

    @Test
    void theWeekRisesFromTwoOnMondayToFiveOnSunday() {
        List<String> week = List.of("vanishing 2", "5x5 2", "vanishing 3", "5x5 3", "vanishing 4", "5x5 4", "5x5 5");
        assertThat(FIRST.datesUntil(FIRST.plusYears(1)))
                .allSatisfy(day -> assertThat(on(day).variant().id() + " " + on(day).winIn())
                        .isEqualTo(week.get(day.getDayOfWeek().getValue() - 1)));
    }

    @Test
    void noneRepeatsWithinAYearTurnedOrMirroredThrough2030() {
        Map<String, LocalDate> lastSeen = new HashMap<>();
        FIRST.datesUntil(END).forEach(day -> {
            LocalDate before = lastSeen.put(Images.least(on(day)), day);
            assertThat(Objects.requireNonNullElse(before, LocalDate.MIN)).isBefore(day.minusYears(1));
        });
    }

    @Test
    void aDatesPuzzleDoesNotDependOnWhatWasAskedBefore() {
        PuzzleCalendar otherHost = new PuzzleCalendar();
        for (int day = 13; day >= 0; day--) {
            assertThat(otherHost.on(FIRST.plusDays(day))).isEqualTo(on(FIRST.plusDays(day)));
        }
    }

    @Test
    void theDayChangesAtMidnightInUtc() {
        Instant midnight = Instant.parse("2026-12-02T00:00:00Z");
        assertThat(PuzzleCalendar.endOf(FIRST)).isEqualTo(midnight);
        assertThat(PuzzleCalendar.dayOf(midnight.minusNanos(1))).isEqualTo(FIRST);
        assertThat(PuzzleCalendar.dayOf(midnight)).isEqualTo(FIRST.plusDays(1));
    }

    private static Puzzle on(LocalDate day) {
        return Objects.requireNonNull(WORKED_OUT.get(day));
    }
}
