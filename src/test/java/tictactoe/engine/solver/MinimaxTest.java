package tictactoe.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.rules.Positions.live;

import java.util.Random;
import org.junit.jupiter.api.Test;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.rules.History;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

class MinimaxTest {
    private static final Position START = Variant.CLASSIC.start();

    private final Engine minimax = Minimax.full();
    private final Engine alphaBeta = Minimax.alphaBeta();

    @Test
    void againstItselfItPlaysTheTextbookDraw() {
        History game = History.empty(Variant.CLASSIC);
        while (!game.position().isOver()) {
            game = game.play(minimax.decide(game.position(), new Random(1)).cell());
        }
        assertThat(game.cells()).map(cell -> cell + 1).containsExactly(1, 5, 2, 3, 7, 4, 6, 8, 9);
        assertThat(game.position().win()).isEmpty();
    }

    @Test
    void itVisitsTheWholeTreeEveryTime() {
        assertThat(minimax.consider(START).positions()).isEqualTo(549_946);
        assertThat(minimax.consider(START).positions()).isEqualTo(549_946);
    }

    @Test
    void pruningSkipsMostOfTheTree() {
        assertThat(alphaBeta.consider(START).positions()).isEqualTo(20_866);
    }

    @Test
    void pruningChangesNoMoveAndNoValue() {
        Engine book = PerfectListed.weighingTraps(Variant.CLASSIC);
        for (Position position : live()) {
            Shortlist full = minimax.consider(position);
            assertThat(alphaBeta.consider(position))
                    .as("%s", position)
                    .returns(full.cells(), Shortlist::cells)
                    .returns(full.value(), Shortlist::value);
            assertThat(full.value()).as("%s", position).isEqualTo(book.value(position));
        }
    }
}
