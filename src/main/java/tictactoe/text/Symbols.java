package tictactoe.text;

import java.util.stream.Stream;
import tictactoe.community.Marks;
import tictactoe.rules.Mark;

/**
 * What a board is drawn with.
 *
 * @param inPlay a free cell of an Ultimate board that may be played in
 */
public record Symbols(String x, String o, String empty, String inPlay) {
    public static final Symbols EMOJI = new Symbols("❌", "⭕", "⬜", "🟨");

    /** A guild's own marks. The boards in play take a colour that is neither of them. */
    public static Symbols of(Marks marks) {
        String inPlay = Stream.of(EMOJI.inPlay, "🟩", "🟪")
                .filter(colour -> !colour.equals(marks.x()) && !colour.equals(marks.o()))
                .findFirst()
                .orElseThrow();
        return new Symbols(marks.x(), marks.o(), EMOJI.empty, inPlay);
    }

    public String of(Mark mark) {
        return mark == Mark.X ? x : o;
    }
}
