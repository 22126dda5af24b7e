package tictactoe.text;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tictactoe.rules.GridPosition;
import tictactoe.rules.Position;
import tictactoe.rules.UltimatePosition;

/** A position as lines of text, one row a line. */
public final class BoardPicture {
    private static final int LETTER_A = 0x1F1E6;

    /** Two letter emoji that touch turn into a flag. */
    private static final String NO_FLAG = "\u200B";

    private BoardPicture() {}

    public static String of(Position position, Symbols symbols) {
        if (position instanceof UltimatePosition ultimate) {
            return ultimate(ultimate, ultimate.boardsInPlay(), symbols);
        }
        return join(side(position), "\n", row -> row(position, row, symbols));
    }

    /**
     * The picture for a reader with no other key to the cells: a grid larger than 3x3 gets letters and numbers.
     *
     * @param chosen on Ultimate, the one board to show as in play
     */
    public static String labelled(Position position, Symbols symbols, Optional<Integer> chosen) {
        if (position instanceof UltimatePosition ultimate) {
            return ultimate(ultimate, chosen.map(List::of).orElseGet(ultimate::boardsInPlay), symbols);
        }
        int side = side(position);
        if (side == 3) {
            return of(position, symbols);
        }
        return "⬛" + join(side, NO_FLAG, column -> Character.toString(LETTER_A + column)) + "\n"
                + join(side, "\n", row -> keycap(row + 1) + row(position, row, symbols));
    }

    /** The emoji of a digit. */
    public static String keycap(int digit) {
        return digit + "\uFE0F\u20E3";
    }

    private static int side(Position position) {
        return ((GridPosition) position).grid().side();
    }

    private static String row(Position position, int row, Symbols symbols) {
        int side = side(position);
        return join(
                side,
                "",
                column -> position.markAt(row * side + column).map(symbols::of).orElse(symbols.empty()));
    }

    private static String ultimate(UltimatePosition position, List<Integer> lit, Symbols symbols) {
        return join(
                3,
                "\n\n",
                band -> join(
                        3,
                        "\n",
                        row -> join(3, "   ", stack -> smallRow(position, 3 * band + stack, row, lit, symbols))));
    }

    /** A won board is filled with its winner's mark, which shows without colour. */
    private static String smallRow(UltimatePosition position, int board, int row, List<Integer> lit, Symbols symbols) {
        return join(
                3,
                "",
                column -> position.boards()
                        .get(board)
                        .winner()
                        .or(() -> position.markAt(UltimatePosition.cell(board, 3 * row + column)))
                        .map(symbols::of)
                        .orElse(lit.contains(board) ? symbols.inPlay() : symbols.empty()));
    }

    private static String join(int count, String separator, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }
}
