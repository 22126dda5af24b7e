package tictactoe.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How people write cells and positions. */
public final class Notation {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}");
    private static final Pattern ROW_AND_COLUMN = Pattern.compile("(\\d{1,3})[\\s,]+(\\d{1,3})");
    private static final Pattern COORDINATE = Pattern.compile("([a-z])\\s*(\\d{1,3})");

    /** What a written position turns out to be. */
    public sealed interface Reading {}

    public record Possible(GridPosition position) implements Reading {}

    /** Why no game can reach a written position. */
    public enum Impossible implements Reading {
        CHARACTERS,
        LENGTH,
        COUNTS,
        TWO_WINNERS,
        PLAY_AFTER_WIN
    }

    private Notation() {}

    public static String name(Variant variant, int cell) {
        return switch (variant) {
            case CLASSIC -> Integer.toString(cell + 1);
            case FOUR -> coordinate(Grid.FOUR, cell);
            case FIVE -> coordinate(Grid.FIVE, cell);
            case ULTIMATE -> (UltimatePosition.boardOf(cell) + 1) + "/" + (UltimatePosition.withinBoard(cell) + 1);
        };
    }

    /** The cell, free or taken, that is meant by a number (5), a row and column from zero (1 1) or a coordinate (b2). */
    public static OptionalInt cell(Position position, String text) {
        String move = tidy(text);
        if (position instanceof UltimatePosition ultimate) {
            return cell(ultimate, move);
        }
        return cell(((GridPosition) position).grid(), move);
    }

    /** A board and a cell (5/3), or just a cell where only one board is in play. */
    private static OptionalInt cell(UltimatePosition position, String move) {
        int slash = move.indexOf('/');
        List<Integer> inPlay = position.boardsInPlay();
        OptionalInt implied = inPlay.size() == 1 ? OptionalInt.of(inPlay.get(0)) : OptionalInt.empty();
        OptionalInt board =
                slash < 0 ? implied : cell(Grid.THREE, move.substring(0, slash).strip());
        OptionalInt within = cell(Grid.THREE, move.substring(slash + 1).strip());
        return board.isPresent() && within.isPresent()
                ? OptionalInt.of(UltimatePosition.cell(board.getAsInt(), within.getAsInt()))
                : OptionalInt.empty();
    }

    private static OptionalInt cell(Grid grid, String move) {
        if (NUMBER.matcher(move).matches()) {
            int cell = Integer.parseInt(move) - 1;
            return at(grid, cell / grid.side(), cell % grid.side());
        }
        Matcher pair = ROW_AND_COLUMN.matcher(move);
        if (pair.matches()) {
            return at(grid, Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
        }
        Matcher coordinate = COORDINATE.matcher(move);
        if (coordinate.matches()) {
            return at(grid, Integer.parseInt(coordinate.group(2)) - 1, move.charAt(0) - 'a');
        }
        return OptionalInt.empty();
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

    private static String coordinate(Grid grid, int cell) {
        return Character.toString('a' + cell % grid.side()) + (cell / grid.side() + 1);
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

    private static OptionalInt at(Grid grid, int row, int column) {
        boolean onBoard = row >= 0 && row < grid.side() && column >= 0 && column < grid.side();
        return onBoard ? OptionalInt.of(row * grid.side() + column) : OptionalInt.empty();
    }

    private static String tidy(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }
}
