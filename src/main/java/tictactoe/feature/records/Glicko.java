package tictactoe.feature.records;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * A strength in Glicko-2, by the steps of Mark Glickman's "Example of the Glicko-2 system", whose letters are kept.
 *
 * @param deviation how unsure the rating is
 * @param volatility how fast the strength is thought to change
 */
record Glicko(double rating, double deviation, double volatility) {
    static final Glicko NEW = new Glicko(1500, 350, 0.06);

    private static final double SCALE = 173.7178;
    private static final double TAU = 0.5;
    private static final double TOLERANCE = 1e-6;

    /** {@code points} is 1 for a win, a half for a draw and 0 for a loss. */
    record Played(Glicko opponent, double points) {}

    /** The strength after one rating period with these games in it. */
    Glicko after(List<Played> games) {
        double information = 0;
        double surprise = 0;
        for (Played game : games) {
            double g = 1 / Math.sqrt(1 + 3 * square(game.opponent().phi() / Math.PI));
            double expected = 1 / (1 + Math.exp(-g * (rating - game.opponent().rating()) / SCALE));
            information += square(g) * expected * (1 - expected);
            surprise += g * (game.points() - expected);
        }
        double sigma = nextVolatility(1 / information, surprise / information);
        double phi = 1 / Math.sqrt(1 / (square(phi()) + square(sigma)) + information);
        return new Glicko(rating + SCALE * square(phi) * surprise, Math.min(NEW.deviation, SCALE * phi), sigma);
    }

    /** The strength after this many periods without a game. */
    Glicko idle(double periods) {
        double grown = Math.sqrt(square(deviation) + periods * square(SCALE * volatility));
        return new Glicko(rating, Math.min(NEW.deviation, grown), volatility);
    }

    /** Finds the root of the paper's f by the Illinois method. */
    private double nextVolatility(double v, double delta) {
        double start = Math.log(square(volatility));
        double spread = square(phi()) + v;
        DoubleUnaryOperator f =
                x -> Math.exp(x) * (square(delta) - spread - Math.exp(x)) / (2 * square(spread + Math.exp(x)))
                        - (x - start) / square(TAU);
        double a = start;
        double b = square(delta) > spread ? Math.log(square(delta) - spread) : start - TAU;
        while (square(delta) <= spread && f.applyAsDouble(b) < 0) {
            b -= TAU;
        }
        double fa = f.applyAsDouble(a);
        double fb = f.applyAsDouble(b);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * fa / (fb - fa);
            double fc = f.applyAsDouble(c);
            if (fc * fb <= 0) {
                a = b;
                fa = fb;
            } else {
                fa /= 2;
            }
            b = c;
            fb = fc;
        }
        return Math.exp(a / 2);
    }

    private double phi() {
        return deviation / SCALE;
    }

    private static double square(double x) {
        return x * x;
    }
}
