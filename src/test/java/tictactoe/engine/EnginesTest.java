package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.rules.Position;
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
        assertThat(engine.value(position)).contains(position.win().isPresent() ? Value.Exact.LOSS : Value.Exact.DRAW);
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
