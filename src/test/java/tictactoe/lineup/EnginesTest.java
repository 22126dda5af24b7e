package tictactoe.lineup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.engine.Engine;
import tictactoe.engine.Value;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Positions;
import tictactoe.rules.Variant;

/** What every level and engine owes on every board. */
class EnginesTest {
    private static final Engines ENGINES = new Engines(Duration.ofMillis(2));

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("playable")
    void itPlaysLegalMovesToTheEnd(BotChoice botChoice, Variant variant) {
        Engine engine = ENGINES.of(botChoice, variant);
        Random random = new Random(1);
        Position position = variant.start();
        while (!position.isOver()) {
            assertThat(engine.consider(position).cells()).isNotEmpty().isSubsetOf(position.moves());
            int cell = engine.decide(position, random).cell();
            assertThat(position.moves()).contains(cell);
            position = position.play(cell);
        }
        Mark last = position.turn().opponent();
        assertThat(engine.value(position))
                .contains(position.win()
                        .map(win -> win.winner() == last ? Value.Exact.LOSS : Value.Exact.WIN)
                        .orElse(Value.Exact.DRAW));
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("playable")
    void unlessItIsCarelessItTakesAWinAndDoesNotLoseOnTheSpot(BotChoice botChoice, Variant variant) {
        boolean careless = botChoice == Level.EASY || botChoice == EngineName.RANDOM;
        // On Ultimate it sees only the small boards.
        boolean shortSighted = variant.layout().isNested() && botChoice == EngineName.WIN_BLOCK;
        Random random = new Random(1);
        List<Position> lastTurns = Stream.generate(() -> Positions.randomGame(variant, random))
                .filter(game -> game.position().win().isPresent())
                .limit(30)
                .map(game -> game.before(game.length()))
                .toList();

        assertThat(lastTurns.stream()
                                .allMatch(position -> resultOf(
                                                position,
                                                ENGINES.of(botChoice, variant)
                                                        .decide(position, random)
                                                        .cell())
                                        == position.moves().stream()
                                                .mapToInt(cell -> resultOf(position, cell))
                                                .max()
                                                .orElseThrow())
                        || shortSighted)
                .isEqualTo(!careless);
    }

    private static int resultOf(Position position, int cell) {
        return position.play(cell)
                .win()
                .map(win -> win.winner() == position.turn() ? 1 : -1)
                .orElse(0);
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("unplayable")
    void aBoardThatItDoesNotPlayIsRefusedByName(BotChoice botChoice, Variant variant) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ENGINES.of(botChoice, variant))
                .withMessageContainingAll(botChoice.id(), variant.id());
    }

    static Stream<Arguments> playable() {
        return pairings(true);
    }

    static Stream<Arguments> unplayable() {
        return pairings(false);
    }

    private static Stream<Arguments> pairings(boolean plays) {
        return Stream.<BotChoice>concat(Stream.of(Level.values()), Stream.of(EngineName.values()))
                .flatMap(botChoice -> Stream.of(Variant.values())
                        .filter(variant -> botChoice.plays(variant) == plays)
                        .map(variant -> Arguments.of(botChoice, variant)));
    }
}
