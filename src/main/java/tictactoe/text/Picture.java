package tictactoe.text;

import tictactoe.rules.GridPosition;
import tictactoe.rules.History;
import tictactoe.rules.Position;

/** A position as lines of text, one row a line. */
public final class Picture {
    private Picture() {}

    public static String of(History history, Symbols symbols) {
        return of(history.position(), symbols);
    }

    public static String of(Position position, Symbols symbols) {
        int side = ((GridPosition) position).grid().side();
        StringBuilder picture = new StringBuilder();
        for (int cell = 0; cell < side * side; cell++) {
            if (cell > 0 && cell % side == 0) {
                picture.append('\n');
            }
            picture.append(position.markAt(cell).map(symbols::of).orElse(symbols.empty()));
        }
        return picture.toString();
    }

    /** The emoji of a digit. */
    public static String keycap(int digit) {
        return digit + "\uFE0F\u20E3";
    }
}
