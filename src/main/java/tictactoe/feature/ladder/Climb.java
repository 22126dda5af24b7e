package tictactoe.feature.ladder;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import tictactoe.lineup.Rung;

/** The rungs that a member has cleared on one board. They need not have taken them in order. */
public record Climb(Set<Rung> cleared) {
    public static final Climb NONE = new Climb(Set.of());

    public Optional<Rung> highest() {
        return cleared.stream().max(Comparator.comparingInt(Rung::number));
    }

    /** The rung above the highest. There is none before the first clearing, or after that of the top. */
    public Optional<Rung> next() {
        return highest().flatMap(rung -> rung.step(1));
    }
}
