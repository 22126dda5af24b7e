/** The daily puzzle, its streaks and its daily post. */
@NullMarked
package tictactoe.feature.puzzle;

import org.jspecify.annotations.NullMarked;
