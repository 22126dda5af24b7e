package tictactoe.rules;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a board's cells are arranged, and what people call them. A cell is numbered from 0, in reading order within its
 * small board, and the small boards in reading order too.
 *
 * @param boardsASide 1, unless small boards make up a large one
 * @param side the cells along one small board
 */
public record Layout(int boardsASide, int side) {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}");
    private static final Pattern ROW_AND_COLUMN = Pattern.compile("(\\d{1,3})[\\s,]+(\\d{1,3})");
    private static final Pattern COORDINATE = Pattern.compile("([a-z])\\s*(\\d{1,3})");

    public static Layout square(int side) {
        return new Layout(1, side);
    }

    public boolean isNested() {
        return boardsASide > 1;
    }

    /** Up to nine cells go by a digit, and more by a letter and a number. */
    public boolean usesCoordinates() {
        return side > 3;
    }

    public int cells() {
        return boardsASide * boardsASide * side * side;
    }

    public int cell(int board, int within) {
        return board * side * side + within;
    }

    public int boardOf(int cell) {
        return cell / (side * side);
    }

    public int withinBoard(int cell) {
        return cell % (side * side);
    }

    /** Such as 5, c3 or 5/3. */
    public String name(int cell) {
        int within = withinBoard(cell);
        String name = usesCoordinates()
                ? Character.toString('a' + within % side) + (within / side + 1)
                : Integer.toString(within + 1);
        return isNested() ? (boardOf(cell) + 1) + "/" + name : name;
    }

    /**
     * The cell, free or taken, that is meant by a number (5), a row and column from zero (1 1) or a coordinate (b2).
     * A small board is named in the same ways, before a slash, unless it is the only one in play.
     */
    public OptionalInt read(String text, List<Integer> boardsInPlay) {
        String move = text.strip().toLowerCase(Locale.ROOT);
        if (!isNested()) {
            return read(move, side);
        }
        int slash = move.indexOf('/');
        OptionalInt implied = boardsInPlay.size() == 1 ? OptionalInt.of(boardsInPlay.get(0)) : OptionalInt.empty();
        OptionalInt board = slash < 0 ? implied : read(move.substring(0, slash).strip(), boardsASide);
        OptionalInt within = read(move.substring(slash + 1).strip(), side);
        return board.isPresent() && within.isPresent()
                ? OptionalInt.of(cell(board.getAsInt(), within.getAsInt()))
                : OptionalInt.empty();
    }

    /** Every cell in its place, one row a line, with a gap between small boards. */
    public String draw(String between, IntFunction<String> face) {
        return join(boardsASide, "\n\n", band -> join(side, "\n", row -> drawRow(band, row, between, face)));
    }

    /** One row of cells, across a band of small boards. */
    private String drawRow(int band, int row, String between, IntFunction<String> face) {
        StringJoiner boards = new StringJoiner("   ");
        for (int stack = 0; stack < boardsASide; stack++) {
            int first = cell(boardsASide * band + stack, row * side);
            boards.add(join(side, between, column -> face.apply(first + column)));
        }
        return boards.toString();
    }

    private static String join(int count, String separator, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }

    private static OptionalInt read(String name, int side) {
        if (NUMBER.matcher(name).matches()) {
            int cell = Integer.parseInt(name) - 1;
            return at(cell / side, cell % side, side);
        }
        Matcher pair = ROW_AND_COLUMN.matcher(name);
        if (pair.matches()) {
            return at(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)), side);
        }
        Matcher coordinate = COORDINATE.matcher(name);
        return coordinate.matches()
                ? at(Integer.parseInt(coordinate.group(2)) - 1, name.charAt(0) - 'a', side)
                : OptionalInt.empty();
    }

    private static OptionalInt at(int row, int column, int side) {
        boolean onBoard = row >= 0 && row < side && column >= 0 && column < side;
        return onBoard ? OptionalInt.of(row * side + column) : OptionalInt.empty();
    }
}
