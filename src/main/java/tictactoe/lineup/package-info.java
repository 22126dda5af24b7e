/** Which engine plays each rung on each board. */
@NullMarked
package tictactoe.lineup;

import org.jspecify.annotations.NullMarked;
