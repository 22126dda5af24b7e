/** What members see: pure functions from values to messages. */
@NullMarked
package tictactoe.discord.view;

import org.jspecify.annotations.NullMarked;
