package tictactoe.lineup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.rules.Mark;

/** The expected percentages come from a separate implementation of the engines, in exact fractions. */
class OddsTest {
    private static final Odds ODDS = new Odds();

    @ParameterizedTest(name = "{0} against {1}")
    @CsvSource(textBlock = """
        RANDOM,        RANDOM,         58.49,  12.70,  28.81
        RANDOM,        WIN_BLOCK,       6.09,  23.93,  69.97
        RANDOM,        OPENING_RULES,   1.31,  14.07,  84.62
        RANDOM,        CENTRE_CORNER,   1.20,  14.00,  84.80
        RANDOM,        LINE_COUNT,      1.48,  10.90,  87.62
        RANDOM,        MINIMAX,         0.00,  19.37,  80.63
        RANDOM,        PERFECT,         0.00,  11.32,  88.68
        WIN_BLOCK,     RANDOM,         89.55,   9.14,   1.31
        WIN_BLOCK,     WIN_BLOCK,      31.14,  51.48,  17.38
        WIN_BLOCK,     OPENING_RULES,  18.73,  72.59,   8.68
        WIN_BLOCK,     CENTRE_CORNER,  17.99,  73.33,   8.68
        WIN_BLOCK,     LINE_COUNT,     22.22,  70.79,   6.98
        WIN_BLOCK,     MINIMAX,         0.00,  80.32,  19.68
        WIN_BLOCK,     PERFECT,         0.00,  79.05,  20.95
        OPENING_RULES, RANDOM,         96.20,   3.80,   0.00
        OPENING_RULES, WIN_BLOCK,      42.78,  57.22,   0.00
        OPENING_RULES, OPENING_RULES,  15.56,  84.44,   0.00
        OPENING_RULES, CENTRE_CORNER,   0.00, 100.00,   0.00
        OPENING_RULES, LINE_COUNT,      0.00, 100.00,   0.00
        OPENING_RULES, MINIMAX,         0.00, 100.00,   0.00
        OPENING_RULES, PERFECT,         0.00, 100.00,   0.00
        CENTRE_CORNER, RANDOM,         96.01,   3.99,   0.00
        CENTRE_CORNER, WIN_BLOCK,      45.83,  54.17,   0.00
        CENTRE_CORNER, OPENING_RULES,  16.67,  83.33,   0.00
        CENTRE_CORNER, CENTRE_CORNER,   0.00, 100.00,   0.00
        CENTRE_CORNER, LINE_COUNT,      0.00, 100.00,   0.00
        CENTRE_CORNER, MINIMAX,         0.00, 100.00,   0.00
        CENTRE_CORNER, PERFECT,         0.00, 100.00,   0.00
        LINE_COUNT,    RANDOM,         98.96,   1.04,   0.00
        LINE_COUNT,    WIN_BLOCK,      50.00,  50.00,   0.00
        LINE_COUNT,    OPENING_RULES,   0.00, 100.00,   0.00
        LINE_COUNT,    CENTRE_CORNER,   0.00, 100.00,   0.00
        LINE_COUNT,    LINE_COUNT,      0.00, 100.00,   0.00
        LINE_COUNT,    MINIMAX,         0.00, 100.00,   0.00
        LINE_COUNT,    PERFECT,         0.00, 100.00,   0.00
        MINIMAX,       RANDOM,         99.48,   0.52,   0.00
        MINIMAX,       WIN_BLOCK,      87.50,  12.50,   0.00
        MINIMAX,       OPENING_RULES,   0.00, 100.00,   0.00
        MINIMAX,       CENTRE_CORNER,   0.00, 100.00,   0.00
        MINIMAX,       LINE_COUNT,      0.00, 100.00,   0.00
        MINIMAX,       MINIMAX,         0.00, 100.00,   0.00
        MINIMAX,       PERFECT,         0.00, 100.00,   0.00
        PERFECT,       RANDOM,         98.70,   1.30,   0.00
        PERFECT,       WIN_BLOCK,      92.71,   7.29,   0.00
        PERFECT,       OPENING_RULES,  33.33,  66.67,   0.00
        PERFECT,       CENTRE_CORNER,  33.33,  66.67,   0.00
        PERFECT,       LINE_COUNT,     50.00,  50.00,   0.00
        PERFECT,       MINIMAX,         0.00, 100.00,   0.00
        PERFECT,       PERFECT,         0.00, 100.00,   0.00
        """)
    void everyPairingHasItsExactOdds(EngineName x, EngineName o, double xWins, double draw, double oWins) {
        assertRoundsTo(xWins, ODDS.of(Optional.of(Mark.X), x, o));
        assertRoundsTo(draw, ODDS.of(Optional.empty(), x, o));
        assertRoundsTo(oWins, ODDS.of(Optional.of(Mark.O), x, o));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
        RANDOM,         93.86,  99.48
        WIN_BLOCK,      46.67,  92.71
        OPENING_RULES,   0.00, 100.00
        CENTRE_CORNER,   0.00, 100.00
        LINE_COUNT,      0.00, 100.00
        MINIMAX,         0.00,   0.00
        PERFECT,         0.00,   0.00
        """)
    void anOpponentWhoKnowsTheEngineWinsThisOften(EngineName engine, double asX, double asO) {
        assertRoundsTo(asX, ODDS.ofLosing(engine, Mark.X));
        assertRoundsTo(asO, ODDS.ofLosing(engine, Mark.O));
    }

    /** Never and always are exact, and the rest are rounded to two places. */
    private static void assertRoundsTo(double percent, double chance) {
        double rounding = percent == 0 || percent == 100 ? 0 : 0.005;
        assertThat(100 * chance).isCloseTo(percent, within(rounding));
    }
}
