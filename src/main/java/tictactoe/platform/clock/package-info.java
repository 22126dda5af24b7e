/** When members could reach the bot, and the sweep for what is due. */
@NullMarked
package tictactoe.platform.clock;

import org.jspecify.annotations.NullMarked;
