package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.common.Availability;
import tictactoe.common.Availability.Span;
import tictactoe.game.Ending.Cause;

/** When a turn's time runs out. Times are seconds from the start of the turn. */
class ClockTest {
    private static final int HOUR = 3600;
    private static final int DAY = 24 * HOUR;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a short cut only stops the clock         | 600 | 500  | 530  | false | 630
            a long cut leaves at least five minutes  | 600 | 500  | 600  | false | 900
            or the whole clock, if that is shorter   | 45  | 40   | 200  | false | 245
            and never less than was left             | 600 | 100  | 5000 | false | 5500
            a restart is long, however quick it was  | 600 | 590  | 595  | true  | 895
            a short cut before the turn is forgotten | 600 | -50  | -10  | true  | 600
            """)
    void aCutPutsOffTheLoss(String name, int clock, int cutAt, int backAt, boolean restart, int endsAt) {
        IntFunction<Game> at =
                now -> settled(turn(clock), clock, now, span(-100, cutAt, true), span(backAt, now, restart));

        assertThat(at.apply(endsAt - 1).isLive()).isTrue();
        assertThat(at.apply(endsAt - 1).deadline()).isEqualTo(time(endsAt));
        assertThat(cause(at.apply(endsAt))).contains(Cause.TIMED_OUT);
    }

    @Test
    void nobodyLosesAfterTheLastSignOfLife() {
        assertThat(settled(turn(45), 45, DAY, span(0, 44, true))).isEqualTo(turn(45));
    }

    @Test
    void aCorrectedDeadlineIsNotCorrectedAgain() {
        Game corrected = settled(turn(600), 600, 700, span(0, 500, true), span(600, 700, true));

        assertThat(settled(corrected, 600, 899, span(0, 500, true), span(600, 899, true)))
                .isEqualTo(corrected);
        assertThat(cause(settled(corrected, 600, 900, span(0, 500, true), span(600, 900, true))))
                .contains(Cause.TIMED_OUT);
    }

    @Test
    void aDaysClockRunsOutOnAHostThatRestartsDaily() {
        assertThat(cause(settled(
                        turn(DAY), DAY, DAY + HOUR, span(0, 23 * HOUR, true), span(23 * HOUR + 60, DAY + HOUR, true))))
                .contains(Cause.TIMED_OUT);
    }

    @Test
    void theClockStartsWhenTheTurnShows() {
        IntFunction<Game> at = now -> turn(45).withClockApplied(
                        timing(45, now), new Availability(List.of(span(0, now, true))), Optional.of(time(40)));

        assertThat(at.apply(84).deadline()).isEqualTo(time(85));
        assertThat(cause(at.apply(85))).contains(Cause.TIMED_OUT);
    }

    @Test
    void aTurnThatNeverShowsIsCalledOffAfterThreeTimeoutsWithoutACut() {
        IntFunction<Game> at = now -> turn(45).withClockApplied(
                        timing(45, now),
                        new Availability(List.of(span(0, 10, true), span(40, now, false))),
                        Optional.empty());

        assertThat(at.apply(164).isLive()).isTrue();
        assertThat(cause(at.apply(165))).contains(Cause.VOIDED);
    }

    private static Game turn(int clock) {
        return Fixtures.duel(4)
                .play(Fixtures.BOB, 1, 0, timing(clock, 0))
                .ifDone()
                .orElseThrow();
    }

    private static Game settled(Game game, int clock, int now, Span... spans) {
        return game.withClockApplied(timing(clock, now), new Availability(List.of(spans)), Optional.of(Fixtures.START));
    }

    private static Optional<Cause> cause(Game game) {
        return game.ending().map(Ending::cause);
    }

    private static Timing timing(int clock, int now) {
        return new Timing(time(now), Duration.ofSeconds(clock), Duration.ofSeconds(clock));
    }

    private static Span span(int from, int to, boolean afterRestart) {
        return new Span(time(from), time(to), afterRestart);
    }

    private static Instant time(int seconds) {
        return Fixtures.START.plusSeconds(seconds);
    }
}
