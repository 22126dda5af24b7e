/** The terminal front end: play, match, analyse and puzzle. */
@NullMarked
package tictactoe.terminal;

import org.jspecify.annotations.NullMarked;
