package tictactoe.text;

/** The two emoji that a guild plays with. */
public record Marks(String x, String o) {
    boolean includes(String emoji) {
        return x.equals(emoji) || o.equals(emoji);
    }
}
