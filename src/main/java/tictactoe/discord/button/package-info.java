/** What the buttons of a match do. */
@NullMarked
package tictactoe.discord.button;

import org.jspecify.annotations.NullMarked;
