/** Getting messages onto Discord: first answers, and later edits by whichever route still works. */
@NullMarked
package tictactoe.discord.reply;

import org.jspecify.annotations.NullMarked;
