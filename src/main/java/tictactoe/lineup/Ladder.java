package tictactoe.lineup;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.engine.heuristic.Taste;
import tictactoe.engine.rival.Strength;

/**
 * The settings of one board's rungs below the top, weakest first. A level names the first rung of its list. After a
 * change, {@code LadderTable} under src/bench shows whether the targets in docs/engines.md still hold.
 *
 * <p>A trap just beyond a rung's longest look works every time. So from hard up, a rung sometimes looks much further
 * than usual.
 *
 * @param taste none where the network judges the moves
 */
record Ladder(Optional<Taste> taste, List<Strength> easy, List<Strength> medium, List<Strength> hard) {
    static final Ladder CLASSIC = new Ladder(
            Optional.of(Taste.OPEN_LINES),
            List.of(new Strength(0, 1, 0.3, 4), new Strength(1, 2, 0.15, 3), new Strength(1, 2, 0.65, 3)),
            List.of(new Strength(2, 3), new Strength(2, 6, 0.4, 2.5)),
            List.of(new Strength(2, 6, 0.7, 2), new Strength(2, 6, 0.86, 2)));

    static final Ladder FOUR = new Ladder(
            Optional.of(Taste.OWN_LINES),
            List.of(
                    new Strength(0, 1, 0.3, 4),
                    new Strength(1, 2, 0.15, 3),
                    new Strength(1, 2, 0.6, 3),
                    new Strength(1, 2, 0.88, 3)),
            List.of(new Strength(2, 3)),
            List.of(new Strength(2, 4, 0.35, 3)));

    static final Ladder FIVE = new Ladder(
            Optional.of(Taste.OPEN_LINES),
            List.of(new Strength(0, 1, 0.3, 6), new Strength(1, 2, 0.1, 6), new Strength(1, 2, 0.65, 7)),
            List.of(
                    new Strength(2, 9),
                    new Strength(2, 4, 0.1, 3.9),
                    new Strength(2, 4, 0.32, 2.7),
                    new Strength(2, 4, 0.6, 2.1),
                    new Strength(2, 4, 0.88, 1.75),
                    new Strength(4, 6, 0.22, 1.6)),
            List.of(new Strength(4, 10, 0.5, 1.6), new Strength(4, 10, 0.76, 1.6)));

    static final Ladder VANISHING = new Ladder(
            Optional.of(Taste.OPEN_LINES),
            List.of(new Strength(0, 1, 0.3, 3), new Strength(1, 3), new Strength(1, 2, 0.6, 3)),
            List.of(
                    new Strength(2, 3),
                    new Strength(2, 4, 0.6, 3),
                    new Strength(4, 6, 0.15, 2.5),
                    new Strength(4, 6, 0.8, 2.5)),
            List.of(new Strength(4, 14, 0.63, 3), new Strength(4, 14, 0.79, 3), new Strength(8, 14, 0.82, 3)));

    static final Ladder MISERE = new Ladder(
            Optional.of(Taste.FEW_LINES),
            List.of(new Strength(0, 1, 0.1, 8)),
            List.of(new Strength(1, 8), new Strength(1, 9, 0.3, 2), new Strength(1, 9, 0.66, 2)),
            List.of(new Strength(1, 9, 0.87, 2)));

    /** A reach above 2 is steps of the tree search, and merit is in log-odds. */
    static final Ladder ULTIMATE = new Ladder(
            Optional.empty(),
            List.of(new Strength(0, 1, 0.4, 100), new Strength(1, 100), new Strength(1, 2, 0.65, 100)),
            List.of(new Strength(2, 100), new Strength(2, 1.4), new Strength(2, 0.55), new Strength(2, 0.25)),
            List.of(
                    new Strength(2, 0.1),
                    new Strength(4, 0.08),
                    new Strength(8, 0.06),
                    new Strength(14, 0.045),
                    new Strength(26, 0.035),
                    new Strength(50, 0.025)));

    /** The top included. */
    int count() {
        return numberOf(Level.UNBEATABLE);
    }

    int numberOf(Level level) {
        return 1
                + switch (level) {
                    case EASY -> 0;
                    case MEDIUM -> easy.size();
                    case HARD -> easy.size() + medium.size();
                    case UNBEATABLE -> easy.size() + medium.size() + hard.size();
                };
    }

    /** How far the rung below the top may look. */
    int longestReach() {
        return strength(count() - 1).far();
    }

    /** Of a rung below the top. */
    Strength strength(int number) {
        return Stream.of(easy, medium, hard).flatMap(List::stream).toList().get(number - 1);
    }
}
