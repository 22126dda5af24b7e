/** The rules of the game: immutable positions, their outcomes, and the names of cells. */
@NullMarked
package tictactoe.rules;

import org.jspecify.annotations.NullMarked;
