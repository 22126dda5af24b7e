package tictactoe.community;

/** The two emoji that a guild plays with. */
public record Marks(String x, String o) {}
