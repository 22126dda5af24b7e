package tictactoe.community;

/** The two emoji that a server plays with. */
public record Marks(String x, String o) {}
