/** The terminal front end: play, match and analyse. */
@NullMarked
package tictactoe.terminal;

import org.jspecify.annotations.NullMarked;
