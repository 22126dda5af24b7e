package tictactoe.text;

import java.util.Iterator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tictactoe.engine.Value;
import tictactoe.rules.Layout;
import tictactoe.rules.Mark;

/**
 * What a board is drawn with. The rest are for small boards within a large one.
 *
 * @param inPlay a free cell of a board that may be played in
 * @param closed the cells around the winner's mark on a won board
 * @param lastX stands for X's mark where it is the last move
 */
public record Symbols(String x, String o, String empty, String inPlay, String closed, String lastX, String lastO) {
    public static final Symbols EMOJI = new Symbols("❌", "⭕", "⬜", "🟨", "⬛", "🟥", "🟦");

    private static final String BLUE_O = "🔵";

    /** A guild's own marks. Whatever else they would be mistaken for takes another colour. */
    public static Symbols of(Marks marks) {
        Iterator<String> spare = Stream.of("🟩", "🟪", "🟫", "🟧")
                .filter(colour -> !marks.includes(colour))
                .iterator();
        UnaryOperator<String> free = usual -> marks.includes(usual) ? spare.next() : usual;
        return new Symbols(
                marks.x(),
                marks.o(),
                EMOJI.empty,
                free.apply(EMOJI.inPlay),
                free.apply(EMOJI.closed),
                free.apply(EMOJI.lastX),
                free.apply(EMOJI.lastO));
    }

    /** Among 81 cells, two red marks are hard to tell apart. */
    public Symbols on(Layout layout) {
        return layout.isNested() && equals(EMOJI) ? withMarks(x, BLUE_O) : this;
    }

    public Symbols withMarks(String nextX, String nextO) {
        return new Symbols(nextX, nextO, empty, inPlay, closed, lastX, lastO);
    }

    public String of(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    /** These differ in shape as well as colour. */
    public static String of(Value.Exact value) {
        return switch (value) {
            case WIN -> "💚";
            case DRAW -> "🟨";
            case LOSS -> "🔻";
        };
    }

    String last(Mark mark) {
        return mark == Mark.X ? lastX : lastO;
    }
}
