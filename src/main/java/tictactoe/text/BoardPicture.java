package tictactoe.text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import tictactoe.engine.Value;
import tictactoe.rules.History;
import tictactoe.rules.Layout;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/**
 * A position as lines of text, one row a line.
 *
 * @param lit the small boards to show as in play, where there are several
 * @param last the last move, which stands out among several boards
 * @param values to show in place of free cells
 */
public record BoardPicture(
        Position position, Symbols symbols, List<Integer> lit, OptionalInt last, Map<Integer, Value.Exact> values) {

    public static BoardPicture of(History history, Symbols symbols) {
        Position position = history.position();
        return new BoardPicture(
                position,
                symbols.on(position.layout()),
                position.endsTheGame() ? List.of() : position.boardsInPlay(),
                history.last(),
                Map.of());
    }

    /** The emoji of a digit. */
    public static String keycap(int digit) {
        return digit + "\uFE0F\u20E3";
    }

    public BoardPicture lighting(List<Integer> boards) {
        return new BoardPicture(position, symbols, boards, last, values);
    }

    public BoardPicture valuing(Map<Integer, Value.Exact> moves) {
        return new BoardPicture(position, symbols, lit, last, moves);
    }

    public String plain() {
        return layout().draw("", this::face);
    }

    /** The picture in Discord's markdown: nine cells as a heading, coordinates with their labels, and small boards with a key. */
    public String inMessage(Words words) {
        String grid = words.direction().grid(withCoordinates());
        if (layout().isNested()) {
            return grid + "\n-# "
                    + words.say(
                            "board.squares",
                            Map.of(
                                    "inPlay",
                                    symbols.inPlay(),
                                    "last",
                                    symbols.lastX() + symbols.lastO(),
                                    "won",
                                    symbols.closed()));
        }
        return layout().usesCoordinates() ? grid : "# " + grid.replace("\n", "\n# ");
    }

    private String withCoordinates() {
        if (!layout().usesCoordinates()) {
            return plain();
        }
        int side = layout().side();
        return "⬛"
                + Letters.row(side)
                + "\n" + layout().draw("", cell -> (cell % side == 0 ? keycap(cell / side + 1) : "") + face(cell));
    }

    private String face(int cell) {
        return Letters.apart(symbolAt(cell));
    }

    private String symbolAt(int cell) {
        int board = layout().boardOf(cell);
        Optional<Mark> mark = position.markAt(cell);
        if (!layout().isNested()) {
            return mark.map(symbols::of)
                    .or(() -> Optional.ofNullable(values.get(cell)).map(Symbols::of))
                    .orElse(symbols.empty());
        }
        if (last.equals(OptionalInt.of(cell))) {
            return symbols.last(mark.orElseThrow());
        }
        boolean centre = layout().withinBoard(cell) == layout().side() * layout().side() / 2;
        return position.winnerOf(board)
                .map(winner -> centre ? symbols.of(winner) : symbols.closed())
                .or(() -> mark.map(symbols::of))
                .orElse(lit.contains(board) ? symbols.inPlay() : symbols.empty());
    }

    private Layout layout() {
        return position.layout();
    }
}
