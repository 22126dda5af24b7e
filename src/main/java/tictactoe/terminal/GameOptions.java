package tictactoe.terminal;

import java.util.Iterator;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.rules.Variant;

/** The options that play and match share. */
final class GameOptions {
    @Option(
            names = "--board",
            paramLabel = "BOARD",
            completionCandidates = Boards.class,
            description = "One of ${COMPLETION-CANDIDATES}; the first is the default.")
    private Variant board = Variant.DEFAULT;

    @Option(names = "--seed", paramLabel = "N", description = "Make the same random choices on every run.")
    private @Nullable Long seed;

    Variant board() {
        return board;
    }

    RandomGenerator chance(Terminal terminal) {
        return seed == null ? terminal.chance() : new SplittableRandom(seed);
    }

    static final class Boards implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Variant.values()).map(Variant::id).iterator();
        }
    }
}
