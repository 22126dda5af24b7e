package tictactoe.terminal;

import java.util.Iterator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tictactoe.rules.Layout;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** A board in aligned columns, with a label on each free cell. */
final class Chart {
    private Chart() {}

    static String of(Position position, Function<Mark, String> names, IntFunction<String> label) {
        Layout layout = position.layout();
        IntFunction<String> face = cell -> position.markAt(cell).map(names).orElseGet(() -> label.apply(cell));
        int width = IntStream.range(0, layout.cells())
                .map(cell -> face.apply(cell).length())
                .max()
                .orElseThrow();
        return layout.draw(" ", cell -> " ".repeat(width - face.apply(cell).length()) + face.apply(cell));
    }

    /** The name of every cell that can be played. */
    static String key(Position position, Function<Mark, String> names) {
        return of(
                position,
                names,
                cell -> position.allows(cell) ? position.layout().name(cell) : ".");
    }

    /** Joins two blocks of the same height, line by line. */
    static String beside(String left, String right) {
        Iterator<String> rights = right.lines().iterator();
        return left.lines()
                .map(line -> (line + "    " + rights.next()).stripTrailing())
                .collect(Collectors.joining("\n"));
    }
}
