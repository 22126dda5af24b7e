package tictactoe.engine.mcts;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tictactoe.engine.Engine;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.rules.SmallBoard;
import tictactoe.rules.UltimatePosition;
import tictactoe.rules.Variant;

/** Ultimate positions for tests, from seeded random games. */
final class UltimateGames {
    static final UltimatePosition START = (UltimatePosition) Variant.ULTIMATE.start();

    private UltimateGames() {}

    /** Every position of these games in which there is a move to make. */
    static Stream<UltimatePosition> live(int games) {
        return LongStream.range(0, games).boxed().flatMap(UltimateGames::game);
    }

    /** The first position of each game, if any, with no more than this many cells left to play. */
    static Stream<UltimatePosition> endings(int games, int cells) {
        return LongStream.range(0, games)
                .boxed()
                .flatMap(seed -> game(seed)
                        .filter(position -> cellsLeft(position) <= cells)
                        .limit(1));
    }

    static UltimatePosition at(int game, int ply) {
        return game(game).skip(ply).findFirst().orElseThrow();
    }

    static boolean hasWinInOne(UltimatePosition position) {
        return position.moves().stream()
                .anyMatch(cell -> position.play(cell).win().isPresent());
    }

    private static Stream<UltimatePosition> game(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Engine player = Heuristics.RANDOM;
        return Stream.iterate(
                START,
                position -> !position.isOver(),
                position -> position.play(player.decide(position, random).cell()));
    }

    private static int cellsLeft(UltimatePosition position) {
        return position.boards().stream()
                .filter(SmallBoard::isOpen)
                .mapToInt(board -> 9 - Integer.bitCount(board.xs() | board.os()))
                .sum();
    }
}
