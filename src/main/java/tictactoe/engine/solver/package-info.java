/** Searches that are exact: to the end of the game, or as far as they are asked to look. */
@NullMarked
package tictactoe.engine.solver;

import org.jspecify.annotations.NullMarked;
