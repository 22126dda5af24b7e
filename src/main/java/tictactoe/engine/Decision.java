package tictactoe.engine;

import java.util.Optional;

/**
 * An engine's move.
 *
 * @param value for the side that makes it, if the engine knows
 * @param winIn how many moves that side needs to win by force, this one included; 0 if none, or not known
 */
public record Decision(int cell, Reason reason, Optional<Value> value, long positions, int winIn) {
    public Decision(int cell, Reason reason, Optional<Value> value, long positions) {
        this(cell, reason, value, positions, 0);
    }
}
