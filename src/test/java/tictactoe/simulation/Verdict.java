package tictactoe.simulation;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** The invariants that one run broke, each with the first case of it. */
final class Verdict {
    final Map<String, String> broken = new TreeMap<>();

    void require(boolean holds, String invariant, Object... evidence) {
        if (!holds) {
            broken.putIfAbsent(invariant, Arrays.toString(evidence));
        }
    }
}
