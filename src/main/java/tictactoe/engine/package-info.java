/** Choosing and judging moves. */
@NullMarked
package tictactoe.engine;

import org.jspecify.annotations.NullMarked;
