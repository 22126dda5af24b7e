package tictactoe.terminal;

import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** A board in aligned columns, with a label on each free cell. */
final class Chart {
    private Chart() {}

    static String of(Position position, IntFunction<String> label) {
        int side = position.layout().side();
        List<String> cells = IntStream.range(0, position.layout().cells())
                .mapToObj(cell -> position.markAt(cell).map(Mark::name).orElseGet(() -> label.apply(cell)))
                .toList();
        int width = cells.stream().mapToInt(String::length).max().orElseThrow();
        return IntStream.range(0, side)
                .mapToObj(row -> cells.subList(row * side, (row + 1) * side).stream()
                        .map(cell -> " ".repeat(width - cell.length()) + cell)
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
    }

    /** Joins two blocks of the same height, line by line. */
    static String beside(String left, String right) {
        Iterator<String> rights = right.lines().iterator();
        return left.lines().map(line -> line + "    " + rights.next()).collect(Collectors.joining("\n"));
    }
}
