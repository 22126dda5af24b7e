/** A member's own list of games and challenges. */
@NullMarked
package tictactoe.feature.agenda;

import org.jspecify.annotations.NullMarked;
