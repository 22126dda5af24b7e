package tictactoe.engine.rival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tictactoe.rules.Positions.diagram;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Taste;
import tictactoe.engine.solver.PlainSearch;
import tictactoe.engine.solver.Solvers;
import tictactoe.rules.Position;
import tictactoe.rules.Positions;

class RivalTest {
    private static final Sight SIGHT = Solvers.forEndings().lookAhead(Taste.OPEN_LINES);

    private final Random random = new Random(1);

    @Test
    void itLikesTheCentreMoreThanACornerAndACornerMoreThanAnEdge() {
        Map<Integer, Integer> chances = new Rival(SIGHT, new Strength(2, 1))
                .consider(diagram("... ... ..."))
                .scores();

        assertThat(List.of(chances.get(4), chances.get(0), chances.get(1))).containsExactly(33, 12, 4);
    }

    @Test
    void itPlaysEachMoveAsOftenAsItSays() {
        Engine rival = new Rival(SIGHT, new Strength(2, 6, 0.5, 2));
        Position corner = diagram("X.. ... ...");

        Map<Integer, Long> played =
                moves(rival, corner).limit(10_000).collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));

        assertThat(rival.consider(corner).scores())
                .hasSize(8)
                .allSatisfy(
                        (cell, percent) -> assertThat(played.get(cell) / 100.0).isCloseTo(percent, within(1.5)));
    }

    @Test
    void itWinsAtOnceThoughAForkWouldWinToo() {
        assertThat(moves(new Rival(SIGHT, new Strength(6, 100)), diagram("XO. OX. ..."))
                        .limit(50))
                .containsOnly(8);
    }

    @Test
    void facingAForkItStillBlocks() {
        assertThat(moves(new Rival(SIGHT, new Strength(2, 100)), diagram("X.O .O. X.X"))
                        .limit(50))
                .containsOnly(3, 7);
    }

    @Test
    void itClaimsOnlyWhatItHasProvedAndWillCarryOut() {
        PlainSearch plain = new PlainSearch();
        Engine rival = new Rival(SIGHT, new Strength(2, 6, 0.5, 2));
        Set<Reason> given = EnumSet.noneOf(Reason.class);
        for (Position position : Positions.live()) {
            Decision move = rival.decide(position, random);
            Position after = position.play(move.cell());
            given.add(move.reason());
            if (move.reason() == Reason.FORCED_WIN) {
                assertThat(plain.score(after)).isNegative();
                assertThat(move.winIn())
                        .isEqualTo(plain.winnersMoves(after) + 1)
                        .isLessThanOrEqualTo(2);
                assertThat(move.value()).contains(Value.Exact.WIN);
            } else {
                assertThat(move.reason() == Reason.ONLY_MOVE)
                        .isEqualTo(position.moves().size() == 1);
                assertThat(move.winIn()).isZero();
                assertThat(move.value()).isEmpty();
            }
        }

        assertThat(given).containsOnly(Reason.FORCED_WIN, Reason.ONLY_MOVE, Reason.NATURAL);
    }

    private Stream<Integer> moves(Engine rival, Position position) {
        return Stream.generate(() -> rival.decide(position, random).cell());
    }
}
