package tictactoe.lineup;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import tictactoe.engine.Engine;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.rules.Grid;
import tictactoe.rules.History;
import tictactoe.rules.Layout;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/**
 * A game that was won once, and is tried again. Its winner repeats their moves whatever the answers are, in the mirror
 * image that fits those best, and takes any win in one. Once the next move is barred or would lose at once, they go on as
 * {@code win-block}.
 */
record Trick(History won) {
    private static final int FIRST_TRIES = 8;
    private static final int LAST_TRIES = 500;

    /**
     * Per cent of tries won by the best trick that strong players find in so many games. Each round keeps a quarter of
     * the tricks, and tries them four times as often. A game that opens with a win by force is none.
     */
    static double bestRate(Variant variant, Engine engine, int games, RandomGenerator random) {
        List<Engine> winners = variant.layout().isNested()
                ? List.of(Rivals.of(variant, 30, 0.02))
                : List.of(Rivals.of(variant, 4, 1), Rivals.of(variant, 8, 2.5), Rivals.of(variant, 10, 1));
        Set<Trick> found = new LinkedHashSet<>();
        for (int played = 0; played < games; played++) {
            Mark side = Mark.atPly(played);
            History game = Duel.game(variant, winners.get(played / 2 % winners.size()), side, engine, random);
            if (Duel.isWonBy(side, game.position())
                    && (side == Mark.O || variant.start().isFair(game.cells().get(0)))) {
                found.add(new Trick(game));
            }
        }
        List<Trick> left = List.copyOf(found);
        for (int tries = FIRST_TRIES; left.size() > 1; tries *= 4) {
            int each = tries;
            left = left.stream()
                    .map(trick -> Map.entry(trick, trick.rate(engine, each, random)))
                    .sorted(Map.Entry.<Trick, Double>comparingByValue().reversed())
                    .limit(Math.max(1, left.size() / 4))
                    .map(Map.Entry::getKey)
                    .toList();
        }
        return left.isEmpty() ? 0 : left.get(0).rate(engine, LAST_TRIES, random);
    }

    private double rate(Engine engine, int tries, RandomGenerator random) {
        List<List<Integer>> images = IntStream.range(0, Grid.SYMMETRIES)
                .mapToObj(way ->
                        won.cells().stream().map(cell -> image(cell, way)).toList())
                .toList();
        return 100.0
                * IntStream.range(0, tries)
                        .filter(attempt -> works(images, engine, random))
                        .count()
                / tries;
    }

    private boolean works(List<List<Integer>> images, Engine engine, RandomGenerator random) {
        Mark side = won.position().win().orElseThrow().winner();
        History game = History.empty(won.variant());
        while (!game.position().endsTheGame()) {
            Position position = game.position();
            if (position.turn() == side && Blunders.canWin(position)) {
                return true;
            }
            Engine mover = position.turn() == side ? Heuristics.WIN_BLOCK : engine;
            Optional<Integer> known = position.turn() == side ? next(images, game) : Optional.empty();
            game = game.play(known.filter(cell -> !Blunders.loses(position, cell))
                    .orElseGet(() -> mover.decide(position, random).cell()));
        }
        return Duel.isWonBy(side, game.position());
    }

    private static Optional<Integer> next(List<List<Integer>> images, History game) {
        int ply = game.length();
        return images.stream()
                .filter(image -> ply < image.size() && game.position().allows(image.get(ply)))
                .filter(image -> agreements(image, game, ply - 2) == ply / 2)
                .max(Comparator.comparingLong(image -> agreements(image, game, ply - 1)))
                .map(image -> image.get(ply));
    }

    /** How many of one side's moves, up to this one, are those of the image. */
    private static long agreements(List<Integer> image, History game, int last) {
        return IntStream.iterate(last, ply -> ply >= 0, ply -> ply - 2)
                .filter(ply -> image.get(ply).equals(game.cells().get(ply)))
                .count();
    }

    private int image(int cell, int way) {
        Layout layout = won.variant().layout();
        return layout.cell(
                Grid.image(layout.boardOf(cell), way, layout.boardsASide()),
                Grid.image(layout.withinBoard(cell), way, layout.side()));
    }
}
