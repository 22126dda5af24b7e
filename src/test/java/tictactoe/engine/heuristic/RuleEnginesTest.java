package tictactoe.engine.heuristic;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.rules.Positions.diagram;
import static tictactoe.rules.Positions.live;

import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Engines;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** The engines that do not look ahead, and the ways to beat them that the manual gives. */
class RuleEnginesTest {
    private static final Engines ENGINES = new Engines(Duration.ofMillis(20));
    private static final Position OPPOSITE_CORNERS = diagram("X.. .O. ..X");

    @Test
    void lineCountAnswersACornerWithTheCentre() {
        Shortlist answer = consider(EngineName.LINE_COUNT, diagram("X.. ... ..."));
        assertThat(answer.scores()).containsEntry(4, 2);
        assertThat(answer.cells()).containsExactly(4);
    }

    @Test
    void lineCountPrefersTheCornersThatLose() {
        Shortlist answer = consider(EngineName.LINE_COUNT, OPPOSITE_CORNERS);
        assertThat(answer.scores()).isEqualTo(Map.of(2, 3, 6, 3, 1, 2, 3, 2, 5, 2, 7, 2));
        assertThat(answer.cells()).containsExactly(2, 6);
    }

    @Test
    void perfectAnswersOppositeCornersWithAnEdge() {
        assertThat(consider(EngineName.PERFECT, OPPOSITE_CORNERS).cells())
                .isNotEmpty()
                .isSubsetOf(1, 3, 5, 7);
    }

    @ParameterizedTest
    @EnumSource(names = {"OPENING_RULES", "CENTRE_CORNER", "LINE_COUNT"})
    void oppositeCornersAlwaysForkIt(EngineName engine) {
        assertThat(consider(engine, diagram("X.. ... ...")).cells()).containsExactly(4);
        assertThat(consider(engine, OPPOSITE_CORNERS).cells()).containsExactly(2, 6);
        assertForked(engine, OPPOSITE_CORNERS.play(2).play(6));
        assertForked(engine, OPPOSITE_CORNERS.play(6).play(2));
    }

    @Test
    void winBlockIsLostUnlessItHappensToAnswerACornerWithTheCentre() {
        Position corner = diagram("X.. ... ...");
        assertThat(consider(EngineName.WIN_BLOCK, corner).cells())
                .filteredOn(cell ->
                        consider(EngineName.PERFECT, corner.play(cell)).value().orElseThrow() == Value.Exact.WIN)
                .containsExactly(1, 2, 3, 5, 6, 7, 8);
    }

    @Test
    void winBlockIsLedIntoAForkByItsOwnBlock() {
        Position threat = diagram("XO. .X. ...");
        assertThat(consider(EngineName.WIN_BLOCK, threat).cells()).containsExactly(8);
        assertForked(EngineName.WIN_BLOCK, threat.play(8).play(6));
    }

    @Test
    void centreCornerStillMovesWhenOnlyEdgesAreFree() {
        assertThat(consider(EngineName.CENTRE_CORNER, diagram("X.O OOX XXO")).cells())
                .containsExactly(1);
        assertThat(live())
                .filteredOn(position -> Stream.of(0, 2, 4, 6, 8).noneMatch(position::allows))
                .isNotEmpty()
                .allSatisfy(position -> assertThat(
                                consider(EngineName.CENTRE_CORNER, position).cells())
                        .isNotEmpty()
                        .isSubsetOf(position.moves()));
    }

    @ParameterizedTest
    @CsvSource({"RANDOM, 0", "WIN_BLOCK, 0", "OPENING_RULES, 0", "CENTRE_CORNER, 0", "LINE_COUNT, 9", "PERFECT, 1"})
    void itCountsOnlyThePositionsThatItScores(EngineName engine, long positions) {
        assertThat(consider(engine, Variant.CLASSIC.start()).positions()).isEqualTo(positions);
    }

    /** Whatever the engine plays, X has a line to complete. */
    private static void assertForked(EngineName engine, Position position) {
        assertThat(consider(engine, position).cells())
                .isNotEmpty()
                .map(position::play)
                .allMatch(next -> !next.isOver() && !next.completing(Mark.X).isEmpty());
    }

    private static Shortlist consider(EngineName engine, Position position) {
        return ENGINES.of(engine, Variant.CLASSIC).consider(position);
    }
}
