package tictactoe.policy;

/** The two emoji that a guild plays with. */
public record Marks(String x, String o) {
    public boolean includes(String emoji) {
        return x.equals(emoji) || o.equals(emoji);
    }
}
