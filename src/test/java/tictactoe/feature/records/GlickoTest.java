package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class GlickoTest {
    @Test
    void followsGlickmansWorkedExample() {
        Glicko after = new Glicko(1500, 200, 0.06)
                .after(List.of(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0)));
        assertThat(after.rating()).isCloseTo(1464.06, within(0.01));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void anUpsetRaisesVolatility() {
        assertThat(new Glicko(1500, 50, 0.06)
                        .after(List.of(against(2200, 50, 1)))
                        .volatility())
                .isGreaterThan(0.06);
    }

    @Test
    void idlenessWidensOnlyTheDeviationAndNoFurtherThanANewcomers() {
        Glicko settled = new Glicko(1700, 50, 0.06);
        assertThat(settled.idle(0)).isEqualTo(settled);
        assertThat(settled.idle(100).deviation()).isCloseTo(115.60, within(0.01));
        assertThat(settled.idle(10_000)).isEqualTo(new Glicko(1700, 350, 0.06));
    }

    private static Glicko.Played against(double rating, double deviation, double points) {
        return new Glicko.Played(new Glicko(rating, deviation, 0.06), points);
    }
}
