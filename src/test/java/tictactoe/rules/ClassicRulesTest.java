package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.rules.Positions.diagram;
import static tictactoe.rules.Positions.live;
import static tictactoe.rules.Positions.reachable;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicRulesTest {
    @Test
    void theKnownNumberOfPositionsCanBeReached() {
        assertThat(reachable()).hasSize(5_478);
    }

    @Test
    void theKnownNumberOfGamesEndsEachWay() {
        Map<String, Integer> games = new HashMap<>();
        tally(Variant.CLASSIC.start(), games);
        assertThat(games).isEqualTo(Map.of("x", 131_184, "o", 77_904, "drawn", 46_080));
    }

    @Test
    void aLineMadeOnTheLastCellWinsRatherThanDraws() {
        assertThat(diagram("XOX OXO OX.").play(8).outcome()).contains(new Outcome.Win(Mark.X, List.of(0, 4, 8)));
    }

    @Test
    void aCellCompletesALineExactlyWhenPlayingItWins() {
        for (Position position : live()) {
            assertThat(position.completing(position.turn()))
                    .as("%s", position)
                    .isEqualTo(position.moves().stream()
                            .filter(cell -> position.play(cell).win().isPresent())
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 9, 33})
    void aTakenOrMissingCellIsRejectedByNumber(int cell) {
        assertThatThrownBy(() -> diagram("X.. ... ...").play(cell))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("cell " + cell);
    }

    private static void tally(Position position, Map<String, Integer> games) {
        if (position.isOver()) {
            games.merge(position.win().map(win -> win.winner().id()).orElse("drawn"), 1, Integer::sum);
        }
        position.moves().forEach(cell -> tally(position.play(cell), games));
    }
}
