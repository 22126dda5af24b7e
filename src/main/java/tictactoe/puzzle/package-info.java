/** The daily puzzle, its attempts and its streaks, as values. */
@NullMarked
package tictactoe.puzzle;

import org.jspecify.annotations.NullMarked;
