package tictactoe.engine.mcts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Makes Ultimate's weights from nothing. In each round the network plays itself, and then learns from the latest rounds.
 * Everything follows from the seed, and a run that is stopped goes on from its last whole round.
 */
@Command(name = "train", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Trainer implements Callable<Integer> {
    private static final int CHUNKS = 16;

    @Option(names = "--seed")
    private long seed = 1;

    @Option(names = "--rounds")
    private int rounds = 72;

    @Option(names = "--games", description = "In each round.")
    private int games = 6400;

    @Option(names = "--steps", description = "Of a search in the last round. Earlier rounds take fewer.")
    private int steps = 50;

    @Option(names = "--folder", description = "For the examples and the state. Delete it to start again.")
    private Path folder = Path.of("target", "training");

    @Option(names = "--weights", description = "Written after the last round.")
    private Path weights = Path.of("src", "main", "resources", "ultimate.weights");

    public static void main(String[] args) {
        System.exit(new CommandLine(new Trainer()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        Files.createDirectories(folder);
        int done = IntStream.rangeClosed(1, rounds)
                .filter(round -> Files.exists(file(round, "state")))
                .max()
                .orElse(0);
        Learner learner = done == 0
                ? new Learner(new SplittableRandom(seed))
                : SerializationUtils.deserialize(Files.readAllBytes(file(done, "state")));
        List<Examples> window = new ArrayList<>();
        for (int round = done + 1 - windowAt(done); round <= done; round++) {
            window.add(Examples.read(file(round, "examples")));
        }
        for (int round = done + 1; round <= rounds; round++) {
            runRound(round, learner, window);
        }
        Files.write(weights, learner.rounded().toBytes());
        return 0;
    }

    private void runRound(int round, Learner learner, List<Examples> window) throws IOException {
        long began = System.nanoTime();
        SplittableRandom random = new SplittableRandom(seed * 1_000_003 + round);
        double progress = (double) round / rounds;
        Examples fresh = play(learner.rounded(), (int) (steps * (0.2 + 0.8 * progress)), random);
        long played = System.nanoTime();
        window.add(fresh);
        window.subList(0, window.size() - windowAt(round)).clear();
        float rate = (float) (0.00005 + 0.0015 * (1 + StrictMath.cos(Math.PI * progress)));
        double error = learner.learn(window, 6 * fresh.size(), rate, random);

        fresh.write(file(round, "examples"));
        Files.write(file(round, "weights"), learner.rounded().toBytes());
        // The state comes last and whole, since it says that the round is done.
        Files.move(Files.write(file(round, "partial"), SerializationUtils.serialize(learner)), file(round, "state"));
        Files.deleteIfExists(file(round - windowAt(rounds), "examples"));
        System.out.printf(
                "Round %d of %d: %,d positions in %.0f s, learnt in %.0f s, error %.4f%n",
                round, rounds, fresh.size(), (played - began) / 1e9, (System.nanoTime() - played) / 1e9, error);
    }

    private Examples play(Network network, int searchSteps, SplittableRandom random) {
        return Examples.joined(Stream.generate(random::split).limit(CHUNKS).toList().parallelStream()
                .flatMap(chunk -> {
                    SelfPlay player = new SelfPlay(network, Math.max(1, searchSteps));
                    return Stream.generate(() -> player.game(chunk)).limit(games / CHUNKS).toList().stream();
                })
                .toList());
    }

    /** The latest third, since the games of a much weaker network mislead. */
    private static int windowAt(int round) {
        return (round + 2) / 3;
    }

    private Path file(int round, String kind) {
        return folder.resolve(round + "." + kind);
    }
}
