package tictactoe.engine.mcts;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Position;

/** Prints what positions that were given each estimate went on to score, in games of mcts against itself. */
public final class Calibration {
    private static final int GAMES = 2000;
    private static final int BANDS = 10;

    private record Call(double estimate, double score) {}

    private Calibration() {}

    /** Takes the steps of a search. */
    public static void main(String[] args) {
        Engine engine = new Mcts(new TreePool(), new Budget(Duration.ofDays(1), Integer.parseInt(args[0]), 0.01f));
        Map<Long, List<Call>> bands = IntStream.range(0, GAMES)
                .parallel()
                .boxed()
                .flatMap(seed -> game(engine, new SplittableRandom(seed)))
                .collect(Collectors.groupingBy(
                        call -> Math.round(BANDS * call.estimate()), TreeMap::new, Collectors.toList()));
        bands.values()
                .forEach(calls -> System.out.printf(
                        "%,7d positions called %4.1f%% scored %4.1f%%%n",
                        calls.size(), percent(calls, Call::estimate), percent(calls, Call::score)));
    }

    /** Random first moves make games that lean either way. */
    private static Stream<Call> game(Engine engine, SplittableRandom random) {
        Position position = UltimateGames.START;
        for (int moves = random.nextInt(2, 16); moves > 0; moves--) {
            position = position.play(Heuristics.RANDOM.decide(position, random).cell());
        }
        List<Map.Entry<Mark, Double>> estimates = new ArrayList<>();
        while (!position.endsTheGame()) {
            Decision decision = engine.decide(position, random);
            if (decision.value().orElseThrow() instanceof Value.Estimate estimate) {
                estimates.add(Map.entry(position.turn(), estimate.share()));
            }
            position = position.play(decision.cell());
        }
        Optional<Mark> winner = position.win().map(Outcome.Win::winner);
        return estimates.stream()
                .map(said -> new Call(
                        said.getValue(),
                        winner.map(won -> won == said.getKey() ? 1.0 : 0.0).orElse(0.5)));
    }

    private static double percent(List<Call> calls, ToDoubleFunction<Call> figure) {
        return 100 * calls.stream().mapToDouble(figure).average().orElseThrow();
    }
}
