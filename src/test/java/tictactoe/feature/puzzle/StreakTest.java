package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.feature.puzzle.Attempt.Status;

class StreakTest {
    private static final LocalDate DAY = LocalDate.of(2027, 2, 26);
    private static final UpDays ALWAYS = new UpDays(List.of());

    @Test
    void aStreakCountsTheSolvedDaysSinceTwoInARowWereMissed() {
        Random random = new Random(1);
        Streak streak = Streak.NONE;
        StringBuilder diary = new StringBuilder("..");
        for (LocalDate day : DAY.datesUntil(DAY.plusDays(2000)).toList()) {
            long expected = diary.substring(diary.lastIndexOf(".."))
                    .chars()
                    .filter(mark -> mark == 's')
                    .count();
            streak = streak.on(day, ALWAYS);
            assertThat(streak.length()).as("%s", day).isEqualTo(expected);
            boolean solves = random.nextInt(3) > 0;
            diary.append(solves ? 's' : '.');
            streak = solves ? streak.solvedOn(day) : streak;
        }
    }

    @Test
    void aDayCountsOnceAndAnEarlierOneNotAtAll() {
        Streak streak = new Streak(4, DAY);
        assertThat(streak.solvedOn(DAY)).isEqualTo(streak);
        assertThat(streak.solvedOn(DAY.minusDays(1))).isEqualTo(streak);
    }

    @ParameterizedTest
    @CsvSource({"0, true, 5, 3", "1, true, 5, 2", "2, true, 5, 2", "3, false, 4, 2"})
    void anyOfThreeTriesAddsToAStreakAndTheFirstIsCounted(int failures, boolean solved, int length, int firstTries) {
        PuzzleProgress progress =
                new PuzzleProgress(DAY.minusDays(1), 2, true, new Streak(4, DAY.minusDays(1)), 2).on(DAY, ALWAYS);
        for (int failure = 0; failure < failures; failure++) {
            progress = progress.after(PuzzleFixture.attempt(Status.PLAYING)).after(PuzzleFixture.attempt(Status.HELD));
        }
        PuzzleProgress end = progress.after(PuzzleFixture.attempt(Status.SOLVED));
        assertThat(end.solved()).isEqualTo(solved);
        assertThat(end.tries()).isEqualTo(Math.min(3, failures + 1));
        assertThat(end.streak().length()).isEqualTo(length);
        assertThat(end.firstTries()).isEqualTo(firstTries);
        assertThat(Status.values())
                .allSatisfy(status -> assertThat(end.on(DAY, ALWAYS).after(PuzzleFixture.attempt(status)))
                        .isEqualTo(end));
        assertThat(end.on(DAY.minusDays(1), ALWAYS)).isEqualTo(end);
    }
}
