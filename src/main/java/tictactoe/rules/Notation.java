package tictactoe.rules;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tictactoe.common.Named;

/** How people write cells and positions. */
public final class Notation {
    /** What a written position turns out to be. */
    public sealed interface Reading {}

    /** The rules have X begin, so where O did, the position has the two sides {@code swapped}. */
    public record Possible(Position position, boolean swapped) implements Reading {
        /** A side of the position as the writer calls it, and the other way round. */
        public Mark asWritten(Mark mark) {
            return swapped ? mark.opponent() : mark;
        }
    }

    /** Why no game can reach a written position. */
    public enum Impossible implements Reading, Named {
        CHARACTERS,
        LENGTH,
        COUNTS,
        TURN,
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
        return List.of(Grid.THREE, Grid.FOUR, Grid.FIVE);
    }

    /** Reads the cells in reading order, such as {@code x...o...x}. With equal counts X is to move, unless told otherwise. */
    public static Reading position(String text, Optional<Mark> turn) {
        String cells = text.strip().toLowerCase(Locale.ROOT);
        if (!cells.matches("[xo.]*")) {
            return Impossible.CHARACTERS;
        }
        return grids().stream()
                .filter(grid -> grid.size() == cells.length())
                .findFirst()
                .map(grid -> position(grid, mask(cells, 'x'), mask(cells, 'o'), turn))
                .orElse(Impossible.LENGTH);
    }

    private static Reading position(Grid grid, int xs, int os, Optional<Mark> turn) {
        int lead = Integer.bitCount(xs) - Integer.bitCount(os);
        if (Math.abs(lead) > 1) {
            return Impossible.COUNTS;
        }
        boolean swapped = lead < 0 || (lead == 0 && turn.equals(Optional.of(Mark.O)));
        GridPosition position = swapped ? new GridPosition(grid, os, xs) : new GridPosition(grid, xs, os);
        Possible possible = new Possible(position, swapped);
        if (turn.isPresent() && possible.asWritten(turn.get()) != position.turn()) {
            return Impossible.TURN;
        }
        return flaw(position).orElse(possible);
    }

    private static Optional<Reading> flaw(GridPosition position) {
        Grid grid = position.grid();
        int moved = position.marksOf(position.turn().opponent());
        boolean won = grid.lineWithin(moved) != 0;
        if (grid.lineWithin(position.marksOf(position.turn())) != 0) {
            return Optional.of(won ? Impossible.TWO_WINNERS : Impossible.PLAY_AFTER_WIN);
        }
        // One last move must have completed every line that the winner has.
        boolean wonEarlier =
                won && Grid.cellsOf(moved).stream().allMatch(last -> grid.lineWithin(moved & ~(1 << last)) != 0);
        return wonEarlier ? Optional.of(Impossible.PLAY_AFTER_WIN) : Optional.empty();
    }

    private static int mask(String cells, char mark) {
        return IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == mark)
                .map(cell -> 1 << cell)
                .sum();
    }
}
