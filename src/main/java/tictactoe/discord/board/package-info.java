/** Puts matches in front of the delivery loop. */
@NullMarked
package tictactoe.discord.board;

import org.jspecify.annotations.NullMarked;
