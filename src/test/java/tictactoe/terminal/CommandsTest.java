package tictactoe.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lineup.Rung;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Languages;

class CommandsTest {
    private static final String TOP_ROW = "1\n4\n2\n5\n3";

    @Test
    void aBadMoveIsExplainedAndAskedAgain() {
        Run run = Run.of("play --two-players", "1\nzz\n1\n1 0\r\n B1 \n5\n3\n");
        assertThat(run.out())
                .containsSubsequence(
                        "not a move", "Your move, O", "is taken", "Your move, O", "❌❌❌", "X wins with 1, 2, 3.")
                .doesNotContain("**");
    }

    @Test
    void theEndOfInputEndsTheGamePolitely() {
        Run run = Run.of("play", "5\n");
        assertThat(run.status()).isZero();
        assertThat(run.out()).containsSubsequence("O (medium) played", "Thanks for playing");
    }

    @Test
    void theOpponentCanMoveFirstAndIsNamedInAnyCase() {
        assertThat(Run.of("play --engine MINIMAX --first OPPONENT", "").out())
                .containsSubsequence("X (minimax) played 1", "Your move, O");
    }

    @Test
    void hintUndoHelpAndQuitAreTakenAndOnlyTheBotsMovesAreReportedAsPlayed() {
        Run run = Run.of("play --difficulty unbeatable", "undo\n1\nHINT\nundo\nhelp\n1\nquit\n2\n");

        assertThat(run.out())
                .containsSubsequence(
                        "no move to take back",
                        "played 5",
                        "Try ",
                        "⬜⬜⬜    1 2 3",
                        "hint, undo",
                        "played 5",
                        "Thanks for playing");
        assertThat(run.out().split("played")).hasSize(3);
    }

    @Test
    void aLostPositionIsCalledLostAndItsHintStillBlocks() {
        assertThat(Run.of("play --two-players", "3\n2\n5\n7\n9\nhint\n").out())
                .containsPattern("Try [16] .*it blocks")
                .contains("is lost");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            o...x...o                  | X to move | 2 (top): With best play it is a draw
            xx.oo.... --turn o         | O to move | 6 (right): With best play O wins
            x........ --moves 5,9      | O to move | 3 (top right): With best play X wins
            --board vanishing          | X to move | 2 (top): With best play X wins
            --board ultimate --moves 5/5 | O to move | 5/1 (centre board, top left cell): Estimate
            """)
    void aPositionCanBeGivenInSeveralWays(String arguments, String turn, String line) {
        assertThat(Run.of("analyse " + arguments, "").out()).contains(turn, line);
    }

    @Test
    void severalEnginesAreComparedOnOnePosition() {
        assertThat(Run.of("analyse --engine minimax --engine alpha-beta", "").out())
                .containsSubsequence("minimax played 1", "549,946", "alpha-beta played 1", "20,866");
        assertThat(Run.of("analyse --engine minimax --engine alpha-beta --json", "")
                        .out())
                .containsSubsequence("\"engines\"", "549946", "20866");
    }

    @ParameterizedTest
    @CsvSource({"1, easy", "04, medium", "６, hard", "8, unbeatable"})
    void aLevelPlaysAsTheRungThatHasItsName(String number, String level) {
        String against = " win-block --games 200 --seed 1 --json";

        assertThat(Run.of("match " + number + against, ""))
                .isEqualTo(Run.of("match " + level + against, ""))
                .returns(0, Run::status);
    }

    @ParameterizedTest
    @CsvSource({"4", "medium"})
    void theOpponentIsIntroducedAsItsRung(String difficulty) {
        Rung rung = new Rung(Variant.ULTIMATE, 4);
        String name = new GameText(Languages.bundled().english(), Variant.ULTIMATE).botChoice(rung);
        String play = "play --board ultimate --difficulty " + difficulty;

        assertThat(Run.of(play, "").out()).contains("O (" + name + ")");
        assertThat(Run.on(StandardCharsets.UTF_8, "linux", Duration.ZERO, play, "")
                        .out())
                .contains("O (4")
                .doesNotContain(rung.face());
    }

    @Test
    void aRungShowsItsChanceOfPlayingEachMove() {
        assertThat(Run.of("analyse xx..o.... --engine 4", "").out())
                .containsSubsequence("in per cent", "X   X 100", "played 3");
        assertThat(Run.of("analyse xx..o.... --engine 4 --json", "").out())
                .contains("{\"name\": \"4\", \"cell\": 3,", "{\"cell\": 3, \"score\": 100}");
    }

    @Test
    void aSeedRepeatsARun() {
        String match = "match easy random --games 500 --seed ";
        assertThat(Run.of(match + 1, "")).isEqualTo(Run.of(match + 1, "")).isNotEqualTo(Run.of(match + 2, ""));
    }

    @ParameterizedTest
    @CsvSource({"US-ASCII, xterm", "UTF-8, linux"})
    void aTerminalWithoutEmojiGetsLetters(Charset charset, String type) {
        assertThat(Run.on(charset, type, Duration.ZERO, "play --two-players", TOP_ROW)
                        .out())
                .contains("X X X")
                .doesNotContain("?", "❌");
    }

    @Test
    void oneGameTellsEveryMoveEvenInAscii() {
        assertThat(Run.on(StandardCharsets.US_ASCII, "", Duration.ZERO, "match alpha-beta alpha-beta", "")
                        .out())
                .containsSubsequence("played 1", "it is a draw", "20,866 - ", "played 5", "played 9", "It's a draw.")
                .doesNotContain("?");
    }

    @Test
    void aLongMatchReportsProgressOnStandardErrorOnly() {
        Run run = Run.on(
                StandardCharsets.UTF_8, "", Duration.ofSeconds(1), "match perfect unbeatable --games 7 --json", "");
        assertThat(run.out().lines()).containsExactly("{\"x\": 0, \"draw\": 7, \"o\": 0}");
        assertThat(run.err().lines()).containsExactly("Games played: 3 of 7", "Games played: 6 of 7");
    }

    @Test
    void aLongAnalysisReportsProgressToo() {
        Run run = Run.on(StandardCharsets.UTF_8, "", Duration.ofSeconds(1), "analyse x...o...x", "");
        assertThat(run.err().lines()).containsExactly("Moves solved: 3 of 6", "Moves solved: 6 of 6");
    }

    @Test
    void analysisGivesTheResultForTheSideToMove() {
        assertThat(Run.of("analyse XX.OO.XO. --json", "").out().lines())
                .containsExactly(
                        "{\"moves\": [{\"cell\": 3, \"result\": \"win\"}, {\"cell\": 6, \"result\": \"draw\"}, {\"cell\": 9, \"result\": \"loss\"}]}");
    }

    @Test
    void anEngineShowsItsOwnScoresAsAGrid() {
        assertThat(Run.of("analyse x...o...x --engine line-count", "").out().lines())
                .containsSequence("X 2 3", "2 O 2", "3 2 X");
    }

    @Test
    void aFinishedPositionIsExplained() {
        assertThat(Run.of("analyse xxxoo.... --engine minimax", "").out()).contains("X wins with 1, 2, 3.");
        assertThat(Run.of("analyse xxxoo.... --json", "").out().lines()).containsExactly("{\"moves\": []}");
    }

    @Test
    void anEngineWithoutScoresShowsTheMovesThatItChoosesAmong() {
        assertThat(Run.of("analyse xx..o.... --engine win-block", "").out().lines())
                .containsSequence("X X *", ". O .", ". . .");
    }

    @Test
    void everyMoveOfAMatchHasAValueThoughItsEngineKnowsNone() {
        var efforts = Run.of("match random unbeatable --seed 1", "")
                .out()
                .lines()
                .filter(line -> line.contains("Positions searched"))
                .toList();

        assertThat(efforts)
                .hasSizeGreaterThan(4)
                .allMatch(line -> line.contains("best play"))
                .noneMatch(line -> line.contains("X (random)"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "play --difficulty brutal | easy, medium, hard, unbeatable",
                "play --board 9x9 | 3x3",
                "play --two-players --engine random | mutually exclusive",
                "play --difficulty minimax | or the number of a rung",
                "play --difficulty 0 | no rung 0: its ladder goes from 1 to 8",
                "play --difficulty=-1 | no rung -1",
                "match 1 9 --json | no rung 9: its ladder goes from 1 to 8",
                "match 15 1 --board ultimate | from 1 to 14",
                "match 1 99999999999999999999 | from 1 to 8",
                "match 1 2.5 | or the number of a rung",
                "analyse x............... --engine 8 | from 1 to 7",
                "match random nobody | alpha-beta",
                "match random | Usage",
                "match random random --games 0 | from 1 to",
                "play --board 4x4 --engine minimax | minimax cannot play 4x4: it searches",
                "play --engine mcts | try perfect",
                "match random perfect --board ultimate --json | try mcts",
                "match centre-corner easy --board 5x5 | written for the cells of 3x3",
                "analyse x..............o --engine alpha-beta | only 3x3 is small enough",
                "dance | play, match, analyse",
                "analyse x...?.... | x, o and a dot",
                "analyse x.. | Valid numbers: 9, 16, 25",
                "analyse xx....... | two or more marks more",
                "analyse x........ --turn x | --turn x is impossible",
                "analyse --turn z | x, o",
                "analyse --moves 1 --turn x | O is to move",
                "analyse --moves 1,5,5 | Move 3 of --moves: 5 is taken",
                "analyse --moves 1,zz | Move 2 of --moves: \"zz\" is not a move",
                "analyse --moves 1,4,2,5,3,9 | Move 6 of --moves: 9 comes after the game is over",
                "analyse --board ultimate --moves 5/1,5/2 | Move 2 of --moves: Not 5/2",
                "analyse x........ --board vanishing | give its moves with --moves",
                "play --board vanishing --engine minimax | only the usual rules",
                "analyse xxxooo... | both sides",
                "analyse xxxoo.o.. | after a win"
            })
    void wrongUseGetsOneLineThatSaysWhatIsValid(String arguments, String advice) {
        Run run = Run.of(arguments, "");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(advice);
    }
}
