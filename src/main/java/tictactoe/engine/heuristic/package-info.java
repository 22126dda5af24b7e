/** Engines that follow rules of thumb, with no look ahead. */
@NullMarked
package tictactoe.engine.heuristic;

import org.jspecify.annotations.NullMarked;
