package tictactoe.lineup;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import tictactoe.engine.Engine;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.engine.mcts.UltimateModels;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/**
 * What one rung below the top does in seeded games.
 *
 * @param step against the rung below, or for the first against {@code random}
 * @param models each model player's score against it
 * @param trick how often the best trick wins, from {@code hard} up
 * @param millis the mean time of a move
 */
record RungFigures(
        Rung rung, Duel step, Map<String, Double> models, Blunders blunders, Optional<Double> trick, double millis) {
    private static final Engines ENGINES = new Engines(Duration.ZERO);

    private record Model(String name, Engine engine, int games) {}

    static RungFigures measure(Rung rung, int games) {
        Variant board = rung.variant();
        SplittableRandom random = new SplittableRandom(100L * board.code() + rung.number());
        Engine engine = ENGINES.of(rung, board);
        Engine below = rung.step(-1).map(lower -> ENGINES.of(lower, board)).orElse(Heuristics.RANDOM);
        Duel step = Duel.play(board, engine, below, games, random);
        Map<String, Double> scores = new LinkedHashMap<>();
        for (Model model : models(board, games / 2, random)) {
            scores.put(
                    model.name(),
                    Duel.play(board, model.engine(), engine, model.games(), random)
                            .score());
        }
        Optional<Double> trick = rung.level() == Level.HARD
                ? Optional.of(Trick.bestRate(board, engine, games / 4, random))
                : Optional.empty();
        Blunders blunders = Blunders.of(engine, Blunders.tests(board, games / 4, random), random);
        return new RungFigures(rung, step, scores, blunders, trick, millis(board, engine, random));
    }

    /** The tree searches are dear, and so play fewer games. */
    private static List<Model> models(Variant board, int games, RandomGenerator random) {
        List<Model> models = new ArrayList<>(List.of(new Model("win-block", Heuristics.WIN_BLOCK, games)));
        if (board == Variant.ULTIMATE) {
            models.add(new Model("2 plies", UltimateModels.lookingAhead(2), games));
            models.add(new Model("4 plies", UltimateModels.lookingAhead(4), games));
            models.add(new Model("50 playouts", UltimateModels.treeSearch(50, random), games));
            models.add(new Model("500 playouts", UltimateModels.treeSearch(500, random), games / 4));
            models.add(new Model("5,000 playouts", UltimateModels.treeSearch(5000, random), games / 10));
        } else {
            for (int plies : List.of(2, 4, 8)) {
                models.add(new Model(plies + " plies", Rivals.of(board, plies, Double.POSITIVE_INFINITY), games));
            }
        }
        return models;
    }

    /** By the thread's own clock, which other work on the machine does not advance. */
    private static double millis(Variant board, Engine engine, RandomGenerator random) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long start = threads.getCurrentThreadCpuTime();
        int moves = 0;
        for (int game = 0; game < 50; game++) {
            moves += Duel.game(board, engine, Mark.X, engine, random).length();
        }
        return (threads.getCurrentThreadCpuTime() - start) / 1e6 / moves;
    }
}
