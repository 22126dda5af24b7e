/** Takes an interaction to its handler, and sees that it is answered. */
@NullMarked
package tictactoe.discord.dispatch;

import org.jspecify.annotations.NullMarked;
