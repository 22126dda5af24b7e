package tictactoe.rules;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Positions and games for tests. */
public final class Positions {
    private Positions() {}

    /** A board drawn row by row, such as {@code "XO. .X. ..."}. */
    public static Position diagram(String rows) {
        String cells = rows.replace(" ", "");
        return new GridPosition(Grid.THREE, mask(cells, 'X'), mask(cells, 'O'));
    }

    public static Set<Position> reachable() {
        Set<Position> seen = new LinkedHashSet<>();
        visit(Variant.CLASSIC.start(), seen);
        return seen;
    }

    public static List<Position> live() {
        return reachable().stream().filter(position -> !position.isOver()).toList();
    }

    public static History randomGame(Variant variant, Random random) {
        History game = History.empty(variant);
        while (!game.position().isOver()) {
            List<Integer> moves = game.position().moves();
            game = game.play(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }

    private static void visit(Position position, Set<Position> seen) {
        if (seen.add(position)) {
            position.moves().forEach(cell -> visit(position.play(cell), seen));
        }
    }

    private static int mask(String cells, char mark) {
        return IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == mark)
                .map(cell -> 1 << cell)
                .sum();
    }

    /** Marks are given as {@link VanishingPosition} packs them. */
    public static Listable vanishing(int movers, int others, int ply) {
        return new VanishingPosition(movers, others, ply);
    }
}
