package tictactoe.engine;

import java.util.Optional;

/**
 * An engine's move.
 *
 * @param value for the side that makes it, if the engine knows
 */
public record Decision(int cell, Reason reason, Optional<Value> value, long positions) {}
