/** The one door for a match's changes, its rows, its board and the bot's turn. */
@NullMarked
package tictactoe.match;

import org.jspecify.annotations.NullMarked;
