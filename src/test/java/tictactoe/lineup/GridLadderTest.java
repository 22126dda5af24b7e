package tictactoe.lineup;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.engine.Engine;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Prints each match, for the table in the manual. */
class GridLadderTest {
    private static final Engines ENGINES = new Engines(Duration.ofMillis(20));
    private static final int GAMES = 2000;

    private final Random random = new Random(1);

    @ParameterizedTest(name = "{0}: {1} against {2}")
    @MethodSource("steps")
    void eachLevelClearlyBeatsTheOneBelow(Variant variant, Level level, Level below) {
        int wins = 0;
        int losses = 0;
        for (int game = 0; game < GAMES; game++) {
            Mark side = game % 2 == 0 ? Mark.X : Mark.O;
            Position end = side == Mark.X ? play(variant, level, below) : play(variant, below, level);
            if (end.win().isPresent()) {
                boolean won = end.win().orElseThrow().winner() == side;
                wins += won ? 1 : 0;
                losses += won ? 0 : 1;
            }
        }
        System.out.printf(
                "%s, %s against %s: %d / %d / %d%n",
                variant.id(), level.id(), below.id(), wins, GAMES - wins - losses, losses);
        assertThat(wins).isGreaterThan(2 * losses).isGreaterThan(losses + GAMES / 20);
        if (level == Level.UNBEATABLE && Lineup.of(variant).topTitle().equals(level.id())) {
            assertThat(losses).isZero();
        }
    }

    static Stream<Arguments> steps() {
        return Stream.of(Variant.values())
                .filter(variant -> Lineup.of(variant).isSolved())
                .flatMap(variant -> IntStream.range(1, 4)
                        .mapToObj(level -> Arguments.of(variant, Level.values()[level], Level.values()[level - 1])));
    }

    private Position play(Variant variant, Level x, Level o) {
        Position position = variant.start();
        while (!position.endsTheGame()) {
            Engine mover = ENGINES.of(position.turn() == Mark.X ? x : o, variant);
            position = position.play(mover.decide(position, random).cell());
        }
        return position;
    }
}
