/** Engines that search to the end of the game, and so are exact. */
@NullMarked
package tictactoe.engine.solver;

import org.jspecify.annotations.NullMarked;
