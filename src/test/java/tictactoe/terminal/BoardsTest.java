package tictactoe.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.rules.Variant;

class BoardsTest {
    private static final String ULTIMATE = "play --two-players --board ultimate";

    /** O takes the middle column of board 1, and X is sent to board 8. */
    private static final String O_WINS_BOARD_ONE = "5/1\n2\n1\n5\n5\n8\n1\n8\n";

    @ParameterizedTest
    @CsvSource({"3x3, 5", "4x4, 6", "5x5, 7"})
    void theExamplesAllNameOneCell(String board, int number) {
        assertThat(Run.of("play --two-players --board " + board, number + "\n1 1\nb2\n")
                        .out())
                .containsSubsequence("number (" + number + ")", "(1 1)", "(b2)", "is taken", "is taken");
    }

    @Test
    void aLineOfFourWinsAndIsToldInCoordinates() {
        assertThat(Run.of("play --two-players --board 5x5", "b1\na2\nc1\nb2\nd1\nc2\ne1\n")
                        .out())
                .contains("X wins with b1, c1, d1, e1.");
    }

    @Test
    void ultimateSaysWhereToPlayAndWhyAMoveIsRefused() {
        assertThat(Run.of(ULTIMATE, "5\n5/5\n5\n1/1\n3\n").out())
                .containsSubsequence(
                        "Free move",
                        "not a move",
                        "Free move",
                        "cell in board 5 (centre)",
                        "is taken",
                        "sends you to another board",
                        "cell in board 5 (centre)",
                        "cell in board 3 (top right)");
    }

    @Test
    void aMoveSentToAWonBoardIsFreeButCannotGoThere() {
        assertThat(Run.of(ULTIMATE, O_WINS_BOARD_ONE + "2\n2\n3\n1\n1/9\n").out())
                .containsSubsequence("cell in board 3", "Free move", "such as 2/4", "won or full");
    }

    @Test
    void ultimateLinesUpInLettersBesideTheNamesOfTheCellsInPlay() {
        String out = Run.on(StandardCharsets.US_ASCII, "", Duration.ZERO, ULTIMATE, O_WINS_BOARD_ONE)
                .out();

        assertThat(out.lines()
                        .map(line ->
                                line.substring(0, Math.min(24, line.length())).stripTrailing()))
                .containsSequence(
                        "         X . .    . . .",
                        "  O      . . .    . . .",
                        "  O<     . . .    . . .",
                        "",
                        ". . .    X . .    . . .",
                        ". . .    . X .    . . .",
                        ". . .    . O .    . . .",
                        "",
                        ". . .    X * *    . . .");
        assertThat(out).contains("X 8/2 8/3");
    }

    @ParameterizedTest
    @EnumSource
    void aMatchIsPlayedOutOnEveryBoard(Variant board) {
        Run run = Run.of("match medium random --seed 1 --board " + board.id(), "");
        assertThat(run.status()).isZero();
        assertThat(run.out()).containsPattern("(wins|It's a draw).*\\.\\R$");
    }

    @Test
    void aLargerGridIsAnalysedInCoordinates() {
        assertThat(Run.of("analyse xxx.ooo.........", "").out())
                .contains("d1: With best play X wins.", "a4: With best play O wins.");
    }
}
