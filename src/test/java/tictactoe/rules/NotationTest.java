package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    @ParameterizedTest
    @ValueSource(strings = {"6", "1 2", "1,2", "c2", " C2 "})
    void aCellHasThreeKindsOfName(String text) {
        assertThat(Notation.cell(Variant.CLASSIC.start(), text)).hasValue(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "10", "-1", "0 3", "3 0", "d1", "a0", "a4", "1 1 1", "99999999999"})
    void textThatNamesNoCellIsNotRead(String text) {
        assertThat(Notation.cell(Variant.CLASSIC.start(), text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"FOUR, 16, 15", "FOUR, d1, 3", "FOUR, 3 0, 12", "FIVE, 7, 6", "FIVE, e5, 24", "ULTIMATE, 5 / c1, 38"})
    void namesFollowTheSizeOfTheBoard(Variant variant, String text, int cell) {
        assertThat(Notation.cell(variant.start(), text)).hasValue(cell);
    }

    @ParameterizedTest
    @CsvSource({"FOUR, 17", "FOUR, e1", "FIVE, a6", "ULTIMATE, 5/", "ULTIMATE, /5", "ULTIMATE, 10/1", "ULTIMATE, 1/2/3"
    })
    void aNameBeyondTheBoardIsNotRead(Variant variant, String text) {
        assertThat(Notation.cell(variant.start(), text)).isEmpty();
    }

    @Test
    void onUltimateACellAloneNeedsOneBoardInPlay() {
        Position free = Variant.ULTIMATE.start();
        assertThat(Notation.cell(free, "5")).isEmpty();
        assertThat(Notation.cell(free.play(2), "5")).hasValue(UltimatePosition.cell(2, 4));
    }

    @Test
    void exactlyThePositionsThatPlayCanReachArePossible() {
        Set<Position> reached = new HashSet<>();
        explore(Variant.CLASSIC.start(), reached);
        Stream<String> written = Stream.of("");
        for (int cell = 0; cell < 9; cell++) {
            written = written.flatMap(start -> Stream.of(start + "x", start + "o", start + "."));
        }
        Set<Position> possible = written.flatMap(
                        cells -> Stream.of(Mark.values()).map(turn -> Notation.position(cells, Optional.of(turn))))
                .filter(Notation.Possible.class::isInstance)
                .map(reading -> ((Notation.Possible) reading).position())
                .collect(Collectors.toSet());
        assertThat(possible).isEqualTo(reached);
    }

    private static void explore(Position position, Set<Position> reached) {
        if (reached.add(position)) {
            position.moves().forEach(cell -> explore(position.play(cell), reached));
        }
    }
}
