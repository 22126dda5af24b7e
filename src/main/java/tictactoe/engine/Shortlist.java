package tictactoe.engine;

import java.util.List;
import java.util.random.RandomGenerator;

/** The moves that an engine likes equally. Giving them all lets its odds be worked out exactly. */
public record Shortlist(List<Integer> cells, Reason reason) {
    Decision draw(RandomGenerator random) {
        return new Decision(cells.get(random.nextInt(cells.size())), reason);
    }
}
