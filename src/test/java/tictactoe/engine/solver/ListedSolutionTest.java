package tictactoe.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tictactoe.rules.Listable;
import tictactoe.rules.Positions;
import tictactoe.rules.Variant;

/** The figures come from a separate implementation of the rules and the solver. */
class ListedSolutionTest {
    private static final ListedSolution VANISHING = new ListedSolution((Listable) Variant.VANISHING.start());

    @Test
    void vanishingHasItsKnownPositionsAndValues() {
        List<Listable> all = reachable(Variant.VANISHING);
        List<Listable> live =
                all.stream().filter(position -> !position.isOver()).toList();

        assertThat(all).hasSize(128_170);
        assertThat(live.stream()
                        .collect(Collectors.groupingBy(
                                position -> Integer.signum(VANISHING.score(position)), Collectors.counting())))
                .isEqualTo(Map.of(1, 78_613L, -1, 24_268L, 0, 13_193L));
        assertThat(live.stream()
                        .filter(position -> VANISHING.score(position) > 0)
                        .mapToInt(position -> position.movesLeft() + 1 - VANISHING.score(position))
                        .max()
                        .orElseThrow())
                .isEqualTo(17)
                .isLessThan(PlainSearch.HORIZON);
    }

    @Test
    void anEdgeWinsInThirteenMovesAndAnyOtherOpeningDraws() {
        Listable start = (Listable) Variant.VANISHING.start();

        assertThat(start.moves())
                .map(cell -> -VANISHING.score(start.play(cell)))
                .containsExactly(0, 48, 0, 48, 0, 48, 0, 48, 0);
    }

    @Test
    void aWinThatComesAfterTheLastMoveIsADraw() {
        // The marks of an edge opening, which X needs twelve more moves to turn into a win.
        assertThat(VANISHING.score(Positions.vanishing(0, 2, 48))).isEqualTo(-1);
        assertThat(VANISHING.score(Positions.vanishing(0, 2, 49))).isZero();
    }

    @Test
    void misereHasItsKnownValuesAndOnlyTheCentreDraws() {
        Listable start = (Listable) Variant.MISERE.start();
        ListedSolution misere = new ListedSolution(start);

        assertThat(reachable(Variant.MISERE).stream()
                        .filter(position -> !position.isOver())
                        .collect(Collectors.groupingBy(
                                position -> Integer.signum(misere.score(position)), Collectors.counting())))
                .isEqualTo(Map.of(1, 2112L, -1, 1444L, 0, 964L));
        assertThat(start.moves())
                .filteredOn(cell -> misere.score(start.play(cell)) <= 0)
                .containsExactly(4);
    }

    private static List<Listable> reachable(Variant variant) {
        List<Listable> all = new ArrayList<>(List.of((Listable) variant.start()));
        Set<List<Object>> seen = new HashSet<>();
        for (int next = 0; next < all.size(); next++) {
            Listable position = all.get(next);
            position.moves().stream()
                    .map(position::play)
                    .filter(child -> seen.add(List.of(child.key(), child.turn())))
                    .forEach(all::add);
        }
        return all;
    }
}
