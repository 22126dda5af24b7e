/** Playing the daily puzzle, and posting it. */
@NullMarked
package tictactoe.service.puzzle;

import org.jspecify.annotations.NullMarked;
