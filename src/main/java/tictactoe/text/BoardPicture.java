package tictactoe.text;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tictactoe.rules.Layout;
import tictactoe.rules.Position;

/**
 * A position as lines of text, one row a line.
 *
 * @param lit the small boards to show as in play, where there are several
 */
public record BoardPicture(Position position, Symbols symbols, List<Integer> lit) {
    private static final int LETTER_A = 0x1F1E6;

    /** Two letter emoji that touch turn into a flag. */
    private static final String NO_FLAG = "\u200B";

    public static BoardPicture of(Position position, Symbols symbols) {
        return new BoardPicture(position, symbols, position.boardsInPlay());
    }

    /** The emoji of a digit. */
    public static String keycap(int digit) {
        return digit + "\uFE0F\u20E3";
    }

    public BoardPicture lighting(int board) {
        return new BoardPicture(position, symbols, List.of(board));
    }

    public String plain() {
        int boards = layout().boardsASide();
        return join(
                boards,
                "\n\n",
                band -> join(
                        layout().side(), "\n", row -> join(boards, "   ", stack -> row(boards * band + stack, row))));
    }

    /** The picture for a reader with no other key to the cells: coordinates get their letters and numbers. */
    public String labelled() {
        int side = layout().side();
        return layout().usesCoordinates()
                ? "⬛" + join(side, NO_FLAG, column -> Character.toString(LETTER_A + column)) + "\n"
                        + join(side, "\n", row -> keycap(row + 1) + row(0, row))
                : plain();
    }

    private String row(int board, int row) {
        return join(layout().side(), "", column -> face(board, layout().cell(board, row * layout().side() + column)));
    }

    /** A won board is filled with its winner's mark, which shows without colour. */
    private String face(int board, int cell) {
        return position.winnerOf(board)
                .or(() -> position.markAt(cell))
                .map(symbols::of)
                .orElse(layout().isNested() && lit.contains(board) ? symbols.inPlay() : symbols.empty());
    }

    private Layout layout() {
        return position.layout();
    }

    private static String join(int count, String separator, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }
}
