/** The engine of every rung below the top, which plays like a person of some strength. */
@NullMarked
package tictactoe.engine.rival;

import org.jspecify.annotations.NullMarked;
