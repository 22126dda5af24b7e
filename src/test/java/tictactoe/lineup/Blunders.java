package tictactoe.lineup;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.engine.Engine;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** How often an engine misses a win in one, and allows a loss in one that it could avoid, told by the rules alone. */
record Blunders(long missedWins, long allowedLosses) {
    /** The positions of some random games in which one of the two can be made. */
    static List<Position> tests(Variant variant, int games, RandomGenerator random) {
        return Stream.generate(() -> Duel.game(variant, Heuristics.RANDOM, Mark.X, Heuristics.RANDOM, random))
                .limit(games)
                .flatMap(game -> IntStream.rangeClosed(Math.max(1, game.length() - 7), game.length())
                        .mapToObj(game::before))
                .filter(position ->
                        canWin(position) || position.moves().stream().anyMatch(cell -> loses(position, cell)))
                .toList();
    }

    static Blunders of(Engine engine, List<Position> positions, RandomGenerator random) {
        long missedWins = 0;
        long allowedLosses = 0;
        for (Position position : positions) {
            int cell = engine.decide(position, random).cell();
            if (canWin(position) && !wins(position, cell)) {
                missedWins++;
            }
            if (loses(position, cell) && !position.moves().stream().allMatch(other -> loses(position, other))) {
                allowedLosses++;
            }
        }
        return new Blunders(missedWins, allowedLosses);
    }

    static boolean canWin(Position position) {
        return position.completing(position.turn()).stream().anyMatch(cell -> wins(position, cell));
    }

    private static boolean wins(Position position, int cell) {
        return Duel.isWonBy(position.turn(), position.play(cell));
    }

    /** By the move itself, as on misère, or by the reply. */
    static boolean loses(Position position, int cell) {
        Position after = position.play(cell);
        return Duel.isWonBy(after.turn(), after) || canWin(after);
    }
}
