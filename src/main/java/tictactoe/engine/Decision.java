package tictactoe.engine;

/** An engine's move. */
public record Decision(int cell, Reason reason) {}
