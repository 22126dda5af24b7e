/** The role that is pinged when somebody wants to play. */
@NullMarked
package tictactoe.feature.rolecall;

import org.jspecify.annotations.NullMarked;
