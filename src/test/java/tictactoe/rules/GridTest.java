package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
    @ParameterizedTest
    @CsvSource({"CLASSIC, 8, 3", "FOUR, 10, 4", "FIVE, 28, 4"})
    void everyRowColumnAndDiagonalOfTheWinningLengthIsALine(Variant variant, int count, int length) {
        int[] lines = ((GridPosition) variant.start()).grid().lines();
        assertThat(lines).hasSize(count).doesNotHaveDuplicates();
        assertThat(Arrays.stream(lines).map(Integer::bitCount)).containsOnly(length);
    }
}
