/** Pings for a player who has wandered off. */
@NullMarked
package tictactoe.feature.reminder;

import org.jspecify.annotations.NullMarked;
