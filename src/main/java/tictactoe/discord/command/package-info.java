/** One class for each command, and for each family of buttons. */
@NullMarked
package tictactoe.discord.command;

import org.jspecify.annotations.NullMarked;
