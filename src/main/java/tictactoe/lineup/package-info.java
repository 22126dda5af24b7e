/** Which engine plays each level on each board. */
@NullMarked
package tictactoe.lineup;

import org.jspecify.annotations.NullMarked;
