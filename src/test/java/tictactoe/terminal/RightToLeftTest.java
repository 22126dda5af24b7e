package tictactoe.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.rules.Variant;
import tictactoe.text.Languages;
import tictactoe.text.RightToLeft;
import tictactoe.text.Words;

class RightToLeftTest {
    private static final Words ARABIC = Languages.bundled().find("ar").orElseThrow();

    @ParameterizedTest
    @EnumSource(Variant.class)
    void theBoardAndItsKeyLookAsTheyDoInEnglish(Variant board) {
        assertSameRows(board, "play --difficulty easy --seed 1 --board " + board.id(), "quit\n");
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void theEndOfAMatchLooksAsItDoesInEnglish(Variant board) {
        assertSameRows(board, "match random random --seed 1 --board " + board.id(), "");
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void theChartsOfAnAnalysisLookAsTheyDoInEnglish(Variant board) {
        String moves = board.layout().name(0) + "," + board.layout().name(1);
        assertSameRows(board, "analyse --engine random --board " + board.id() + " --moves " + moves, "");
    }

    private static void assertSameRows(Variant board, String arguments, String input) {
        Run english = Run.of(arguments, input);
        List<String> rows = english.out()
                .lines()
                .filter(line -> !line.isBlank() && !line.matches(".*\\p{L}{2}.*"))
                .toList();

        assertThat(rows)
                .as(english.err())
                .hasSizeGreaterThanOrEqualTo(board.layout().side());
        assertThat(RightToLeft.shown(Run.in(ARABIC, arguments, input).out())).containsSubsequence(rows);
    }
}
