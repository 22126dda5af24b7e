package tictactoe.feature.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import tictactoe.rules.Position;

final class Images {
    private Images() {}

    /** The same text for a position however it is turned or mirrored, and whichever side is to move in it. */
    static String least(Puzzle puzzle) {
        Position position = puzzle.start().position();
        int side = position.layout().side();
        List<String> cells = IntStream.range(0, side * side)
                .mapToObj(cell -> position.markAt(cell)
                        .map(mark -> (mark == puzzle.side() ? "own" : "other")
                                + position.liftingOrder(mark).indexOf(cell))
                        .orElse("."))
                .toList();
        List<String> images = new ArrayList<>();
        // Flipping by turns about the diagonal and the middle column goes through all eight.
        for (int flip = 0; flip < 8; flip++) {
            boolean diagonal = flip % 2 == 0;
            cells = IntStream.range(0, side * side)
                    .map(cell ->
                            diagonal ? cell % side * side + cell / side : cell / side * side + side - 1 - cell % side)
                    .mapToObj(cells::get)
                    .toList();
            images.add(cells.toString());
        }
        return Collections.min(images);
    }
}
