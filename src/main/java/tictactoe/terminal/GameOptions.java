package tictactoe.terminal;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.rules.Variant;

/** The options that play and match share. */
final class GameOptions {
    @Option(names = "--board", paramLabel = "BOARD", description = "3x3 (the default), 4x4, 5x5 or ultimate.")
    private Variant board = Variant.DEFAULT;

    @Option(names = "--seed", paramLabel = "N", description = "Make the same random choices on every run.")
    private @Nullable Long seed;

    Variant board() {
        return board;
    }

    RandomGenerator chance(Terminal terminal) {
        return seed == null ? terminal.chance() : new SplittableRandom(seed);
    }
}
