package tictactoe.text;

import tictactoe.rules.Mark;

/**
 * What a board is drawn with.
 *
 * @param inPlay a free cell of an Ultimate board that may be played in
 */
public record Symbols(String x, String o, String empty, String inPlay) {
    public static final Symbols EMOJI = new Symbols("❌", "⭕", "⬜", "🟨");

    public String of(Mark mark) {
        return mark == Mark.X ? x : o;
    }
}
