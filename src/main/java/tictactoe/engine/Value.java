package tictactoe.engine;

import tictactoe.common.Named;
import tictactoe.rules.Position;

/** What a position is worth to the side to move. */
public sealed interface Value {
    /** The result with best play, worst first. */
    enum Exact implements Value, Named {
        LOSS,
        DRAW,
        WIN;

        public static Exact ofScore(int score) {
            if (score == 0) {
                return DRAW;
            }
            return score > 0 ? WIN : LOSS;
        }

        /** The value of a finished game. */
        public static Exact atEnd(Position over) {
            return over.win()
                    .map(win -> win.winner() == over.turn() ? WIN : LOSS)
                    .orElse(DRAW);
        }

        @Override
        public Exact forOpponent() {
            return switch (this) {
                case LOSS -> WIN;
                case DRAW -> DRAW;
                case WIN -> LOSS;
            };
        }

        @Override
        public double share() {
            return switch (this) {
                case LOSS -> 0;
                case DRAW -> 0.5;
                case WIN -> 1;
            };
        }
    }

    /** A guess at the result, where no search can reach the end. */
    record Estimate(double share) implements Value {
        @Override
        public Estimate forOpponent() {
            return new Estimate(1 - share);
        }
    }

    Value forOpponent();

    /** The share of the point, from 0 for a loss to 1 for a win. */
    double share();
}
