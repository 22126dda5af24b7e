package tictactoe.text;

import tictactoe.rules.Mark;

/** What a board is drawn with. */
public record Symbols(String x, String o, String empty) {
    public static final Symbols EMOJI = new Symbols("❌", "⭕", "⬜");

    public String of(Mark mark) {
        return mark == Mark.X ? x : o;
    }
}
