/** Hint, Undo, Review, and games between engines. */
@NullMarked
package tictactoe.feature.coach;

import org.jspecify.annotations.NullMarked;
