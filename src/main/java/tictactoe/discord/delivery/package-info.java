/** Brings messages up to date with what is stored. Nothing here knows what a game is. */
@NullMarked
package tictactoe.discord.delivery;

import org.jspecify.annotations.NullMarked;
