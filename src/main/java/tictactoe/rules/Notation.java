package tictactoe.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** How people write cells and positions. */
public final class Notation {

    /** What a written position turns out to be. */
    public sealed interface Reading {}

    public record Possible(Position position) implements Reading {}

    /** Why no game can reach a written position. */
    public enum Impossible implements Reading {
        CHARACTERS,
        LENGTH,
        COUNTS,
        TWO_WINNERS,
        PLAY_AFTER_WIN
    }

    private Notation() {}

    /** The cell, free or taken, that a move {@linkplain Layout#read names}. */
    public static OptionalInt cell(Position position, String text) {
        return position.layout().read(text, position.boardsInPlay());
    }

    /** The boards whose positions can be written down. The number of cells tells them apart. */
    public static List<Grid> grids() {
        return Arrays.stream(Variant.values())
                .map(Variant::start)
                .filter(GridPosition.class::isInstance)
                .map(start -> ((GridPosition) start).grid())
                .toList();
    }

    /** Reads the cells in reading order, such as {@code x...o...x}. */
    public static Reading position(String text) {
        String cells = tidy(text);
        if (!cells.matches("[xo.]*")) {
            return Impossible.CHARACTERS;
        }
        return grids().stream()
                .filter(grid -> grid.size() == cells.length())
                .findFirst()
                .map(grid -> judge(new GridPosition(grid, mask(cells, 'x'), mask(cells, 'o'))))
                .orElse(Impossible.LENGTH);
    }

    private static Reading judge(GridPosition position) {
        int lead = Integer.bitCount(position.xs()) - Integer.bitCount(position.os());
        if (lead != 0 && lead != 1) {
            return Impossible.COUNTS;
        }
        Grid grid = position.grid();
        int moved = position.marksOf(position.turn().opponent());
        boolean won = grid.lineWithin(moved) != 0;
        if (grid.lineWithin(position.marksOf(position.turn())) != 0) {
            return won ? Impossible.TWO_WINNERS : Impossible.PLAY_AFTER_WIN;
        }
        // One last move must have completed every line that the winner has.
        boolean wonEarlier =
                won && Grid.cellsOf(moved).stream().allMatch(last -> grid.lineWithin(moved & ~(1 << last)) != 0);
        return wonEarlier ? Impossible.PLAY_AFTER_WIN : new Possible(position);
    }

    private static int mask(String cells, char mark) {
        return IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == mark)
                .map(cell -> 1 << cell)
                .sum();
    }

    private static String tidy(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }
}
