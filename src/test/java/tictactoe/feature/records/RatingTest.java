package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.START;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import tictactoe.game.RatingChange;
import tictactoe.game.Score;

class RatingTest {
    private static final Score WIN = new Score(1, 0, 0);
    private static final Rating SETTLED = new Rating(new Glicko(1500, 60, 0.06), START);

    @Test
    void aFirstWinMovesFarAndIsProvisional() {
        Rating fresh = Rating.fresh(START);
        assertThat(fresh.after(WIN, fresh, START).since(fresh)).isEqualTo(new RatingChange(1500, 1662, true));
    }

    @Test
    void playingEstablishesARating() {
        Rating rating = Rating.fresh(START);
        for (int game = 0; game < 15; game++) {
            rating = rating.after(new Score(0, 1, 0), SETTLED, START);
        }
        assertThat(rating.isProvisional(START)).isFalse();
    }

    @Test
    void idlenessMakesARatingProvisionalAgain() {
        assertThat(SETTLED.isProvisional(day(78))).isFalse();
        assertThat(SETTLED.isProvisional(day(79))).isTrue();
    }

    @Test
    void aWinAfterALongBreakMovesFurther() {
        assertThat(SETTLED.after(WIN, SETTLED, day(365)).points())
                .isGreaterThan(SETTLED.after(WIN, SETTLED, START).points());
    }

    @Test
    void aClockSetBackCountsAsNoIdleness() {
        assertThat(SETTLED.after(WIN, SETTLED, day(-365)).glicko())
                .isEqualTo(SETTLED.after(WIN, SETTLED, START).glicko());
    }

    private static Instant day(int days) {
        return START.plus(Duration.ofDays(days));
    }
}
